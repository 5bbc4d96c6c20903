import { itemAt } from '../../../rules/lists';
import type { Program } from '../../java/jvm/studentJvm';
import { isNumber, NAMES, WORDS } from '../evidence/words';
import { choicesFor } from './choices';
import { isLike, sitesOf, type Prompt, type Site, type Stretch } from './play';
import { GIVE_UP, type Session, type Stop } from './session';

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

/** What is typed at each site. A list that goes on until it is told to stop gets `each` so many `times`, then `last`. */
export type Answers = ReadonlyMap<Site, string | { each: string; times: number; last: string }>;

/** Gives the known answers, and tries others where there is none or it is not taken. Each play needs a new one. */
export class Answerer {
  /** The last answer at each site, as far as the play went. */
  readonly taken = new Map<Site, string>();
  private readonly tries = new Map<Site, { uses: number; untried?: string[] }>();
  private nameCount = 0;

  constructor(private readonly plan: { session: Session; answers: Answers }) {}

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
