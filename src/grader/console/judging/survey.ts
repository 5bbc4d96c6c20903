import { follow, USUAL_NUMBER, withAnswer, type Steering, type VerifiedPlan } from '../driver/answerPlan';
import { facesIn } from '../driver/dice';
import type { Play, Question } from '../driver/play';
import { nameCountOf } from '../evidence/names';
import { isNumber } from '../evidence/words';

/** One is not enough: a program may quietly take a default in place of a number that it does not like. */
const MAX_IDLE_VALUES = 2;

/** A number that the program asks for, and what another answer does to the game. */
export interface Setting {
  readonly question: Question;
  /** `length` is how often the program rolls or asks. `branch` leads elsewhere, and `unknown` takes no other answer. */
  readonly effect: 'sides' | 'some sides' | 'names' | 'length' | 'branch' | 'none' | 'unknown';
  /** The plan's own answer, and then the one that showed the effect or those that showed none. */
  readonly trials: readonly [Trial, ...Trial[]];
  /** Whether the number is not typed, but is that of the items of a list. */
  readonly isList: boolean;
  /** A play that did not come to its end, which may hide an effect. */
  readonly unfinished?: Play;
}

type Trial = { readonly value: number; readonly play: Play };
type Game = { readonly trialValues: readonly number[]; readonly preview?: Steering };

/** Tries other answers to each of these questions that took a number, until one has an effect. */
export async function survey(game: Game, plan: VerifiedPlan, questions: readonly Question[]): Promise<Setting[]> {
  const settings: Setting[] = [];
  for (const question of questions) {
    const answer = plan.answers.get(question.site) ?? '';
    const isList = typeof answer === 'object';
    if (!(isList || isNumber(answer)) || settings.some((known) => known.question.site === question.site)) continue;
    const first = { value: isList ? USUAL_NUMBER : Number(answer), play: plan.sample };
    const setting = await vary(game, plan, { question, isList, trials: [first], effect: 'unknown' });
    settings.push(setting);
    // Going on with the shorter game saves time.
    const other = withLastTrial(plan, setting);
    if (other.sample.rolls.length > 1 && other.sample.rolls.length < plan.sample.rolls.length) plan = other;
  }
  return settings;
}

export function withLastTrial(plan: VerifiedPlan, { question, trials }: Setting): VerifiedPlan {
  const { value, play } = trials.at(-1) ?? trials[0];
  return { ...withAnswer(plan, question.site, value), sample: play };
}

async function vary({ trialValues, preview }: Game, plan: VerifiedPlan, setting: Setting): Promise<Setting> {
  const [first] = setting.trials;
  const idle: Trial[] = [];
  let unfinished: Play | undefined;
  let branches = false;
  let takenCount = 0;
  for (const value of trialValues.filter((other) => other !== first.value)) {
    const play = await follow(withAnswer(plan, setting.question.site, value), preview);
    if (isRefused(play, setting, value)) continue;
    takenCount++;
    if (play.end.ending !== 'crashed' && play.rolls[0]?.site !== plan.sample.rolls[0]?.site) branches = true;
    else if (!play.isComplete && plan.sample.isComplete) unfinished ??= play;
    else {
      const effect = effectOf(first, { value, play }, preview === undefined);
      if (effect !== 'none') return { ...setting, effect, trials: [first, { value, play }] };
      idle.push({ value, play });
    }
    if (takenCount === MAX_IDLE_VALUES || (branches && play.rolls.length > 0)) break;
  }
  if (takenCount === 0) return setting;
  return { ...setting, effect: branches ? 'branch' : 'none', trials: [first, ...idle], unfinished };
}

export function isRefused(play: Play, { question, isList }: Setting, value: number): boolean {
  return !isList && play.askedAt(question.site).some(({ typed }) => typed !== String(value));
}

function effectOf(first: Trial, second: Trial, areWholeGames: boolean): Setting['effect'] {
  const change = (measure: (play: Play) => number): number => measure(second.play) - measure(first.play);
  const [highest, otherHighest] = [first, second].map(({ play }) => facesIn(play)?.highest);
  const excess = (highest ?? NaN) - first.value;
  // A die whose formula is off by one still follows the answer.
  if (Math.abs(excess) <= 1 && otherHighest === second.value + excess) return 'sides';
  const namesEach = change(nameCountOf) / (second.value - first.value);
  if (Number.isInteger(namesEach) && namesEach > 0) return 'names';
  if (areWholeGames && change(({ rolls }) => rolls.length) !== 0) return 'length';
  if (highest !== otherHighest) return otherHighest === second.value ? 'sides' : 'some sides';
  return areWholeGames && change(mostAsked) !== 0 ? 'length' : 'none';
}

/** Counts the rounds of a game that rolls only once. */
function mostAsked(play: Play): number {
  return play.rolls.length > 1 ? 0 : Math.max(...play.questions.map(({ site }) => play.askedAt(site).length));
}
