import { itemAt } from '../../../rules/lists';
import type { Program } from '../../java/jvm/studentJvm';
import { promptOf, templateOf } from '../evidence/screen';
import { NAMES, WORDS } from '../evidence/words';
import { choicesFor, isNumber } from './choices';
import { sitesOf, type Exchange, type Prompt, type Site } from './play';
import { GIVE_UP, type Stop } from './session';

/** Few checks of a number of sides, rounds or players refuse it. */
export const USUAL_NUMBER = '4';
export const OTHER_NUMBERS = ['6', '2', '1', '3', '10', '20', '100'];

/** Stands for the next name that has not been given yet. */
export const A_NAME = '<name>';

/** More than any number of players that the driver asks for: an answer that is due this often is getting nowhere. */
export const PATIENCE = 7;
const PATIENCE_IN_A_CIRCLE = 2 * PATIENCE + 4;
const MAX_QUESTIONS_IN_A_ROW = 120;

/** For a list that goes on until it is told to stop. */
export interface ListAnswer {
  readonly each: string;
  readonly times: number;
  readonly last: string;
}

/** What is typed at each site. */
export type Answers = ReadonlyMap<Site, string | ListAnswer>;

interface Moment {
  /** How often the question has come since the last roll. */
  readonly visits: number;
  readonly isRepeat: boolean;
  /** Of questions that go in a circle, the last one decides whether it goes on, as "Is that right?" does. */
  readonly closesCircle: boolean;
  /** Whether the rounds that were asked for may be over. */
  readonly isLate: boolean;
}

/** Gives the known answers, and tries others where there is none or it is not taken. Each play needs a new one. */
export class Answerer {
  /** The last answer at each site, as far as the play went. */
  readonly taken = new Map<Site, string>();
  private readonly untried = new Map<Site, string[]>();
  private readonly uses = new Map<Site, number>();
  private nameCount = 0;

  constructor(
    private readonly program: Program,
    private readonly known: Answers,
  ) {}

  answer(prompt: Prompt, before: readonly Exchange[]): string | Stop {
    const sinceRoll = before.slice(before.findLastIndex((step) => step.type === 'roll') + 1);
    if (sinceRoll.length > MAX_QUESTIONS_IN_A_ROW) return GIVE_UP;
    const moment: Moment = {
      visits: sinceRoll.filter(({ site }) => site === prompt.site).length,
      closesCircle: closesCircle(prompt, sinceRoll),
      isRepeat: sinceRoll.at(-1)?.site === prompt.site,
      isLate: before.filter((step) => step.type === 'roll').length >= Number(USUAL_NUMBER),
    };
    const known = this.known.get(prompt.site);
    const answer = typeof known === 'object' ? itemOf(known, moment.visits) : this.choose(prompt, known, moment);
    if (answer === undefined) return GIVE_UP;
    return answer === A_NAME ? itemAt(NAMES, this.nameCount++ % NAMES.length) : answer;
  }

  /** A question for each player looks just like a refusal, so the likeliest answers are repeated for a while. */
  private choose(prompt: Prompt, known: string | undefined, moment: Moment): string | undefined {
    const { site } = prompt;
    const { visits, isRepeat, closesCircle, isLate } = moment;
    const patience = closesCircle || isRepeat ? PATIENCE : PATIENCE_IN_A_CIRCLE;
    let answer = this.taken.get(site) ?? known;
    let uses = visits === 0 ? 0 : (this.uses.get(site) ?? 0);
    const isLikely = answer === known || answer === A_NAME || answer === USUAL_NUMBER || answer === '';
    if (answer === undefined || uses >= patience || (isRepeat && !isLikely)) {
      const untried = (this.untried.get(site) ?? this.candidates(prompt, known ?? '', isLate)).filter(
        (other) => other !== answer,
      );
      this.untried.set(site, untried.slice(1));
      [answer, uses] = [untried[0], 0];
    }
    if (answer !== undefined) this.taken.set(site, answer);
    this.uses.set(site, uses + 1);
    return answer;
  }

  private candidates(prompt: Prompt, known: string, isLate: boolean): string[] {
    const { wants } = prompt;
    const choices = choicesFor(prompt, this.program);
    if (wants === 'boolean') return isLate ? choices.toReversed() : choices;
    // A question that first comes this late is likely to be "Play again?".
    const noes = isLate ? choices.filter((choice) => WORDS.no.test(choice)) : [];
    if (wants === 'number' || isNumber(known)) return [...new Set([USUAL_NUMBER, ...OTHER_NUMBERS, '0', ...choices])];
    if (wants === 'key') return ['', ...choices, USUAL_NUMBER];
    return [
      ...new Set([...noes, A_NAME, USUAL_NUMBER, ...choices, ...(wants === 'line' ? [''] : []), ...OTHER_NUMBERS, '0']),
    ];
  }
}

/** Questions with the same text count as one, since a program may have its code once for each player. */
function closesCircle(prompt: Prompt, sinceRoll: readonly Exchange[]): boolean {
  const lastSite = sitesOf(sinceRoll).at(-1);
  const last = sinceRoll.findLast(({ site }) => site === lastSite);
  return (
    lastSite === prompt.site || (last !== undefined && templateOf(promptOf(last)) === templateOf(promptOf(prompt)))
  );
}

function itemOf({ each, times, last }: ListAnswer, index: number): string {
  return index < times ? each : last;
}
