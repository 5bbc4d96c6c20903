import { itemAt, range } from '../../../rules/lists';
import type { Program } from '../../java/jvm/studentJvm';
import { isNumber, NAMES, WORDS } from '../evidence/words';
import { choicesFor } from './choices';
import type { Faces, RollTest } from './dice';
import { isLike, sitesOf, type Face, type Play, type Prompt, type Site, type Stretch } from './play';
import { GIVE_UP, LEAVE, type Session, type Stop } from './session';

/** Few checks of a number of sides, rounds or players refuse it. */
export const USUAL_NUMBER = 4;
export const OTHER_NUMBERS = ['6', '2', '1', '3', '10', '20', '100'];
const USUAL = String(USUAL_NUMBER);

/** Stands for the next name that has not been given yet. */
export const A_NAME = '<name>';

/** More than any number of players that the driver asks for: an answer that is due this often is getting nowhere. */
export const PATIENCE = 7;
const PATIENCE_IN_A_CIRCLE = 2 * PATIENCE + 4;
const MAX_QUESTIONS_IN_A_ROW = 120;

/** Enough for six rounds of four players with six dice, or for ten rounds that cannot be changed. */
const MAX_ROLLS = 330;
const ROLLS_AHEAD = 48;
export const MAX_ASKINGS = 50;

/** Its length divides no number of dice or players in use, so that each die gets both faces. */
const USUAL_FACES: readonly Face[] = ['highest', 'highest', 'lowest', 'highest', 'lowest', 'highest', 'highest'];

/** What is typed at each site. A list that goes on until it is told to stop gets `each` so many `times`, then `last`. */
export type Answers = ReadonlyMap<Site, string | { each: string; times: number; last: string }>;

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

/** Gives the known answers, and tries others where there is none or it is not taken. Each play needs a new one. */
export class Answerer {
  /** The last answer at each site, as far as the play went. */
  readonly taken = new Map<Site, string>();
  private readonly tries = new Map<Site, { uses: number; untried?: string[] }>();
  private nameCount = 0;

  constructor(private readonly plan: AnswerPlan) {}

  answer(prompt: Prompt, before: Stretch): string | Stop {
    const sinceRoll = before.afterLastRoll;
    if (sinceRoll.questions.length > MAX_QUESTIONS_IN_A_ROW) return GIVE_UP;
    const known = this.plan.answers.get(prompt.site);
    const visits = sinceRoll.askedAt(prompt.site).length;
    const answer =
      typeof known === 'object' ? (visits < known.times ? known.each : known.last) : this.choose(prompt, known, before);
    return answer === A_NAME ? itemAt(NAMES, this.nameCount++ % NAMES.length) : (answer ?? GIVE_UP);
  }

  /** A question for each player looks just like a refusal, so the likeliest answers are repeated for a while. */
  private choose(prompt: Prompt, known: string | undefined, before: Stretch): string | undefined {
    const { site } = prompt;
    const { questions } = before.afterLastRoll;
    const sites = sitesOf(questions);
    const isRepeat = questions.at(-1)?.site === site;
    // Of questions that go in a circle, the last one decides whether it goes on, as "Is that right?" does.
    const closing = questions.findLast((question) => question.site === sites.at(-1));
    const patience = isRepeat || (closing && isLike(closing, prompt)) ? PATIENCE : PATIENCE_IN_A_CIRCLE;

    let answer = this.taken.get(site) ?? known;
    let { uses, untried } = this.tries.get(site) ?? { uses: 0 };
    if (!sites.includes(site)) uses = 0;
    if (answer === undefined || uses >= patience || (isRepeat && ![known, A_NAME, USUAL, ''].includes(answer))) {
      untried ??= candidatesFor(prompt, this.plan.session.program, known ?? '', before.rolls.length >= USUAL_NUMBER);
      [answer, ...untried] = untried.filter((other) => other !== answer);
      uses = 0;
    }
    if (answer !== undefined) this.taken.set(site, answer);
    this.tries.set(site, { uses: uses + 1, untried });
    return answer;
  }
}

/** `isLate` if the rounds that were asked for may be over. A new question is then likely to be "Play again?". */
function candidatesFor(prompt: Prompt, program: Program, known: string, isLate: boolean): string[] {
  const { wants } = prompt;
  const choices = choicesFor(prompt, program);
  if (wants === 'boolean') return isLate ? choices.toReversed() : choices;
  if (wants === 'number' || isNumber(known)) return [...new Set([USUAL, ...OTHER_NUMBERS, '0', ...choices])];
  if (wants === 'key') return ['', ...choices, USUAL];
  const noes = isLate ? choices.filter((choice) => WORDS.no.test(choice)) : [];
  return [...new Set([...noes, A_NAME, USUAL, ...choices, ...(wants === 'line' ? [''] : []), ...OTHER_NUMBERS, '0'])];
}
