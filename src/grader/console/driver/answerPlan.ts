import { itemAt, range } from '../../../rules/lists';
import { A_NAME, Answerer, type Answers } from './answerer';
import type { Faces, RollTest } from './dice';
import { questionsAmong, sitesOf, type Exchange, type Face, type Play, type Site } from './play';
import { GIVE_UP, LEAVE, type Session } from './session';

/** Enough for six rounds of four players with six dice, or for ten rounds that cannot be changed. */
const MAX_ROLLS = 330;
const ROLLS_AHEAD = 48;
export const MAX_ASKINGS = 50;

/** Its length divides no number of dice or players in use, so that each die gets both faces. */
const USUAL_FACES: readonly Face[] = ['highest', 'highest', 'lowest', 'highest', 'lowest', 'highest', 'highest'];

/** What to answer at each of a program's questions. */
export interface AnswerPlan {
  readonly session: Session;
  readonly answers: Answers;
  readonly isRoll: RollTest;
  /** The question that comes again only when another game begins. The very first, if absent. */
  readonly restart?: Site;
}

/** A plan that has been tried, with the play that it led to. */
export interface VerifiedPlan extends AnswerPlan {
  readonly sample: Play;
}

/** What one play does beyond its plan. */
export interface Steering {
  readonly faces?: Faces;
  /** The lowest and highest faces in turns, if absent. May depend on the questions `before`, but not on the rolls. */
  face?(index: number, before: readonly Exchange[]): Face;
  /** Goes before the plan's own answer. */
  answer?(site: Site, before: readonly Exchange[]): string | undefined;
  /** For a game that rolls at this site and need not be played to its end. */
  rollLimit?(site: Site): number | undefined;
}

/** Plays one game. */
export function follow(plan: AnswerPlan, steering: Steering = {}, answerer = answererFor(plan)): Promise<Play> {
  let rollCount = 0;
  let limit: number | undefined;
  const faceAt = (index: number, before: readonly Exchange[]): Face =>
    steering.face?.(index, before) ?? itemAt(USUAL_FACES, index % USUAL_FACES.length);
  return plan.session.play({
    isRoll: plan.isRoll,
    faces: steering.faces,
    answer(prompt, before) {
      const { site } = prompt;
      const restart = plan.restart ?? questionsAmong(before)[0]?.site;
      if (limit === undefined && site === restart && hasPlayedSince(site, before)) return LEAVE;
      if (rollCount > 0 && before.filter((step) => step.site === site).length > MAX_ASKINGS) return GIVE_UP;
      return steering.answer?.(site, before) ?? answerer.answer(prompt, before);
    },
    roll({ site }, before) {
      const index = rollCount++;
      limit = steering.rollLimit?.(site);
      if (index >= (limit ?? Infinity)) return LEAVE;
      return index === MAX_ROLLS ? GIVE_UP : faceAt(index, before);
    },
    upcoming: (before) =>
      range(Math.min(ROLLS_AHEAD, (limit ?? MAX_ROLLS) - rollCount)).map((ahead) => faceAt(rollCount + ahead, before)),
  });
}

export async function verify(plan: AnswerPlan, steering?: Steering): Promise<VerifiedPlan> {
  return { ...plan, sample: await follow(plan, steering) };
}

export function answererFor({ session, answers }: AnswerPlan): Answerer {
  return new Answerer(session.program, answers);
}

/** A number that is given to a list is the number of its items. */
export function withAnswers(plan: AnswerPlan, ...more: (readonly [Site, string | number])[]): AnswerPlan {
  const answers = new Map(plan.answers);
  for (const [site, answer] of more) {
    const old = answers.get(site);
    const isLength = typeof old === 'object' && typeof answer === 'number';
    answers.set(site, isLength ? { ...old, times: old.each === A_NAME ? answer : answer - 1 } : String(answer));
  }
  return { ...plan, answers };
}

/** Whether more has happened since the question was last asked than one round would explain. */
export function hasPlayedSince(site: Site, before: readonly Exchange[]): boolean {
  const last = before.findLastIndex((step) => step.site === site);
  const since = last < 0 ? [] : before.slice(last + 1);
  const rolls = since.filter((step) => step.type === 'roll').length;
  return rolls > 1 || (rolls === 1 && sitesOf(since).length > 3);
}
