import { itemAt, range } from '../../../rules/lists';
import { A_NAME, Answerer, type Answers } from './answerer';
import type { Faces, RollTest } from './dice';
import { sitesOf, type Face, type Play, type Site, type Stretch } from './play';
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
  face?(index: number, before: Stretch): Face;
  /** Goes before the plan's own answer. */
  answer?(site: Site, before: Stretch): string | undefined;
  /** For a game that rolls at this site and need not be played to its end. */
  rollLimit?(site: Site): number | undefined;
}

/** Plays one game. */
export function follow(plan: AnswerPlan, steering: Steering = {}, answerer = new Answerer(plan)): Promise<Play> {
  let limit: number | undefined;
  const faceAt = (index: number, before: Stretch): Face =>
    steering.face?.(index, before) ?? itemAt(USUAL_FACES, index % USUAL_FACES.length);
  return plan.session.play({
    isRoll: plan.isRoll,
    faces: steering.faces,
    answer(prompt, before) {
      const { site } = prompt;
      const restart = plan.restart ?? before.questions[0]?.site;
      if (limit === undefined && site === restart && hasPlayedSince(site, before)) return LEAVE;
      if (before.rolls.length > 0 && before.askedAt(site).length > MAX_ASKINGS) return GIVE_UP;
      return steering.answer?.(site, before) ?? answerer.answer(prompt, before);
    },
    roll(site, before) {
      const index = before.rolls.length;
      limit = steering.rollLimit?.(site);
      if (index >= (limit ?? Infinity)) return LEAVE;
      return index === MAX_ROLLS ? GIVE_UP : faceAt(index, before);
    },
    upcoming(before) {
      const next = before.rolls.length + 1;
      return range(Math.min(ROLLS_AHEAD, (limit ?? MAX_ROLLS) - next)).map((ahead) => faceAt(next + ahead, before));
    },
  });
}

export async function verify(plan: AnswerPlan, steering?: Steering): Promise<VerifiedPlan> {
  return { ...plan, sample: await follow(plan, steering) };
}

/** A number that is given to a list is the number of its items. */
export function withAnswer<Plan extends AnswerPlan>(plan: Plan, site: Site, answer: string | number): Plan {
  const old = plan.answers.get(site);
  const isLength = typeof old === 'object' && typeof answer === 'number';
  const given = isLength ? { ...old, times: old.each === A_NAME ? answer : answer - 1 } : String(answer);
  return { ...plan, answers: new Map(plan.answers).set(site, given) };
}

/** Whether more has happened since the question was last asked than one round would explain. */
export function hasPlayedSince(site: Site, before: Stretch): boolean {
  const last = before.askedAt(site).at(-1);
  const { questions, rolls } = before.after(last);
  return last !== undefined && (rolls.length > 1 || (rolls.length === 1 && sitesOf(questions).length > 2));
}
