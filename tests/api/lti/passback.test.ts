import { BAD_ROLL, GOOD, ROLL } from '../../course/standInGrader';
import { admin, useApi } from '../../support/api';
import { bodyOf } from '../../support/assignments';
import { outcome } from '../../support/client';
import { newPlatform } from '../../support/lti';
import { ANNA, ASSISTANT, BO, CIA, GRADEBOOK, SCORE_SCOPE, TEACHER } from '../../support/ltiPlatform';
import { HAND_INS, standInForJava } from '../../support/standInForJava';
import { until } from '../../support/until';

standInForJava();
const api = useApi({ handIns: HAND_INS });
const UNDECIDED = `${GOOD}not-checked ${ROLL}\n`;
const CANVAS = 'https://canvas.instructure.com/lti/submission';

test('marks go when the teacher releases them, with their feedback, and a held one never', async () => {
  const { platform, openCourse, launch, sentScores } = await newPlatform(api);
  const course = await openCourse();
  const { maxPoints } = await course.read('');
  await course.handIn(ANNA, BAD_ROLL);
  await course.handIn(BO, UNDECIDED);
  expect(await course.states()).toEqual({ 11: 'unreleased', 12: 'held' });
  expect(outcome(await api.post(`${course.path}/release`, undefined, await launch(ASSISTANT)))).toBe('403 forbidden');
  expect(outcome(await api.post(`${course.path}/students/12/release`, undefined, course))).toBe('409 not-graded');

  await course.release();
  expect(await course.sent()).toEqual({ 11: 'arrived', 12: 'held' });
  const [{ at }] = (await course.read('/students/11')).attempts;
  expect(platform.scores).toMatchObject([
    {
      userId: '11',
      scoreGiven: maxPoints - 1,
      scoreMaximum: maxPoints,
      gradingProgress: 'FullyGraded',
      comment: expect.stringContaining(ROLL),
      [CANVAS]: { new_submission: true, submitted_at: at },
    },
  ]);

  await course.decide(BO, 4, 'Shown in class.');
  expect(await course.states()).toEqual({ 11: 'arrived', 12: 'unreleased' });
  await course.release();
  await course.sent();
  expect(sentScores()).toEqual([`11 ${maxPoints - 1}`, '12 4']);
  expect(platform.scores[1].comment).toContain('Shown in class.');
});

test('decided marks can go by themselves, and the last stays while a new attempt is held', async () => {
  const { platform, openCourse, sentScores } = await newPlatform(api);
  const course = await openCourse();
  await course.automatic(true);
  await course.handIn(ANNA, BAD_ROLL);
  await course.sent();
  await course.decide(ANNA, 3);
  await course.sent();
  await course.handIn(ANNA, GOOD);
  await course.decide(CIA, 0);
  expect(await course.sent()).toEqual({ 11: 'held', 13: 'arrived' });
  expect(sentScores().slice(1)).toEqual(['11 3', '13 0']);
  expect(platform.scores[2].comment).not.toContain(ROLL);
  expect(platform.scores[1][CANVAS].new_submission).toBe(false);
  expect((await course.read('/passback')).students[0].arrived).toMatch(/^3 \//);
});

test('a fail is 0 and a pass is all, whatever their points', async () => {
  const { platform, openCourse } = await newPlatform(api);
  const course = await openCourse();
  bodyOf(await api.put(`${course.path}/rubric`, { rubric: 'marks: pass/fail\npass: G\nfail: U\n' }, course), 200);
  await course.handIn(ANNA, BAD_ROLL);
  await course.decide(BO, 'G');
  await course.release();
  await course.sent();
  expect([...platform.grades].map(([key, { grade }]) => `${key} ${grade}`)).toEqual(['l1 11 0', 'l1 12 100']);
});

test('a refusal is shown, holds up nobody else, and is tried again at the next release', async () => {
  const { platform, openCourse, sentScores } = await newPlatform(api);
  const course = await openCourse();
  await course.decide(ANNA, 1);
  await course.decide(BO, 2);
  platform.members = [BO];
  await course.release();
  expect(await course.sent()).toEqual({ 11: 'refused', 12: 'arrived' });
  expect((await course.read('/passback')).students[0].refusal).toBe(
    'The platform answered 400 Incorrect score received',
  );
  platform.members.push(ANNA);
  await course.release();
  await course.sent();
  expect(sentScores()).toEqual(['12 2', '11 1']);
});

test('a mark that was entered in the gradebook stays, until the teacher sends ours over it', async () => {
  const { platform, openCourse, sentScores } = await newPlatform(api);
  const course = await openCourse();
  platform.grades.set('l1 11', { grade: 100, time: 0 }).set('l1 12', { grade: 50, time: 0, isOverridden: true });
  await course.decide(ANNA, 1);
  await course.decide(BO, 2);
  await course.release();
  expect([await course.sent(), sentScores()]).toEqual([{ 11: 'refused', 12: 'refused' }, []]);
  expect((await course.read('/passback')).students[0].refusal).toMatch(/has 100%, which was not sent from here/);
  await course.release(ANNA);
  await course.release(BO);
  expect(await course.sent()).toEqual({ 11: 'arrived', 12: 'refused' });
  expect((await course.read('/passback')).students[1].refusal).toMatch(/still shows 50%/);
});

test('a copy of the link gets the marks only once the first has lost its column', async () => {
  const { platform, openCourse, launch } = await newPlatform(api);
  const course = await openCourse({ claims: { [GRADEBOOK]: undefined } });
  await course.decide(ANNA, 1);
  expect((await course.release()).problem).toMatch(/no column/);
  await launch(TEACHER);
  await course.sent();
  const copy = { link: 'l2', custom: { assignment: course.id } };
  await launch(TEACHER, copy);
  expect((await course.read('/passback')).link).toBe('Lab l1');

  platform.intercept = ({ path }, response, next) => (path.includes('/l1/') ? void response.sendStatus(404) : next());
  await course.decide(BO, 2);
  await course.release();
  await until(async () => (await course.read('/passback')).problem);
  await launch(TEACHER, copy);
  await until(() => platform.scores.length === 3);
  expect(platform.scores.map(({ column, userId }) => `${column} ${userId}`)).toEqual(['l1 11', 'l2 11', 'l2 12']);
});

test('a mark that is on its way when the column changes goes to the new one', async () => {
  const { platform, openCourse, launch } = await newPlatform(api);
  const course = await openCourse();
  const moved = { scope: [SCORE_SCOPE], lineitem: `${platform.url}/columns/new?type_id=7` };
  platform.intercept = async ({ path }, _response, next) => {
    if (path === '/columns/l1/results') await launch(TEACHER, { claims: { [GRADEBOOK]: moved } });
    next();
  };
  await course.decide(ANNA, 1);
  await course.release();
  await course.sent();
  expect(platform.scores.map(({ column }) => column)).toEqual(['new']);
});

test('erasing a student or the assignment takes what was sent with it', async () => {
  const { openCourse, launch } = await newPlatform(api);
  const course = await openCourse();
  await course.decide(ANNA, 1);
  await course.release();
  await course.sent();
  bodyOf(await api.delete(`${course.path}/students/11`, admin), 204);
  await launch(ANNA);
  expect(await course.states()).toEqual({});
  bodyOf(await api.delete(course.path, admin), 204);
  expect((await launch(TEACHER)).id).not.toBe(course.id);
});
