import { OWN_COLUMNS } from '../../output/formats/csv';
import { plain } from '../../support/spelling';
import { shown } from '../../support/words';
import type { Counting, WeightedRequirement } from '../markedClass';
import { maxPointsOf, type RubricTest } from './rubric';
import { byName, choiceOf, fieldsIn, isYes, numberOf, type Field } from './yamlFields';

const PARTS = ['points', 'counts', 'byHand', 'test', 'expect'] as const;
type Parts = ReadonlyMap<(typeof PARTS)[number], Field>;

const COUNTINGS: readonly Counting[] = ['required', 'extra', 'waived'];
const MAX_NAME_LENGTH = 100;
/** Each is compiled and run for every hand-in. */
const MAX_TESTS = 50;

/** The lab's requirements as the section weighs them, and then those that it adds. */
export function parseRequirements(
  section: Field | undefined,
  ofLab: readonly WeightedRequirement[],
): { requirements: WeightedRequirement[]; tests: RubricTest[] } {
  const fields = fieldsIn(section);
  const isOfLab = ({ key }: Field): boolean => ofLab.some(({ name }) => plain(name) === plain(key));
  const added = fields.filter((field) => !isOfLab(field)).map((field) => addedBy(field, ofLab));
  const all = [...ofLab, ...added];
  const given = byName(
    fields,
    all.map(({ name }) => name),
    'requirement',
  );
  const tests: RubricTest[] = [];
  const requirements = all.map((usual) => {
    const field = given.get(usual.name);
    if (!field) return usual;
    const parts = partsOf(field);
    const requirement = weighted(parts, usual);
    const test = testIn(parts, requirement);
    if (test && isOfLab(field)) field.refuse(`${usual.name} has a check already. Give the test a name of its own.`);
    if (test && tests.push(test) > MAX_TESTS) field.refuse(`a rubric may have ${MAX_TESTS} tests.`);
    return requirement;
  });
  if (maxPointsOf({ requirements }) === 0) section?.refuse('no required requirement has any points.');
  return { requirements, tests };
}

/** A name that the lab lacks is a misspelling, unless it says how it is decided. */
function addedBy(field: Field, ofLab: readonly WeightedRequirement[]): WeightedRequirement {
  const name = field.key.replace(/\s+/g, ' ');
  const parts = partsOf(field);
  if (!parts.has('test') && !isByHand(parts)) {
    const names = ofLab.map((each) => each.name).join(', ');
    field.refuse(
      `there is no requirement ${shown(name)}. There are: ${names}. A new one needs a test, or byHand: yes.`,
    );
  }
  if (plain(name) === '' || name.length > MAX_NAME_LENGTH) {
    field.refuse(`a requirement needs a name of at most ${MAX_NAME_LENGTH} characters, with a letter or a digit.`);
  }
  if (OWN_COLUMNS.some((column) => plain(column) === plain(name))) {
    field.refuse(`marks.csv has a column ${shown(name)} already. Give the requirement another name.`);
  }
  return { name, counts: 'required', points: 1 };
}

/** `{ points: 2, counts: extra }`, or just one of those two values. */
function partsOf(field: Field): Parts {
  const comma = field.fields.find(({ key }) => /^\d+$/.test(key));
  comma?.refuse('between { and }, write a fraction with a point: 0.5.');
  const parts = byName(field.fields, PARTS, 'setting');
  return parts.size > 0 ? parts : parts.set(/^\p{L}/u.test(field.text) ? 'counts' : 'points', field);
}

function weighted(parts: Parts, usual: WeightedRequirement): WeightedRequirement {
  const points = parts.get('points');
  const counts = parts.get('counts');
  return {
    name: usual.name,
    counts: counts ? choiceOf(counts, COUNTINGS) : usual.counts,
    points: points ? numberOf(points, 'a number of points, from 0 up') : usual.points,
    ...(isByHand(parts) && { byHand: true }),
  };
}

function isByHand(parts: Parts): boolean {
  const byHand = parts.get('byHand');
  return byHand !== undefined && isYes(byHand);
}

function testIn(parts: Parts, { name, byHand }: WeightedRequirement): RubricTest | undefined {
  const test = parts.get('test');
  if (!test) return parts.get('expect')?.refuse('expect needs a test.');
  if (byHand) test.refuse('a requirement has a test or is judged by hand, not both.');
  if (test.text === '') test.refuse('test takes the body of a Java method, in quotes or on the lines under "test: |".');
  const expect = parts.get('expect')?.typed ?? test.refuse('add what the test should return, such as "expect: 0".');
  return { requirement: name, body: test.text, expect, place: test.place };
}
