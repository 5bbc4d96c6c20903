import { USUAL_NUMBER } from '../driver/answerer';
import { follow, withAnswers, type VerifiedPlan } from '../driver/answerPlan';
import { isNumber } from '../driver/choices';
import { askedAt, isComplete, sitesOf, type Play, type Question } from '../driver/play';
import { facesIn } from '../evidence/faces';
import { nameCountOf } from '../evidence/names';
import type { Probing } from '../parameters';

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

interface Trial {
  readonly value: number;
  readonly play: Play;
}

/** Tries other answers to each of these questions that took a number, until one has an effect. */
export async function survey(game: Probing, plan: VerifiedPlan, questions: readonly Question[]): Promise<Setting[]> {
  const settings: Setting[] = [];
  for (const question of questions) {
    const answer = plan.answers.get(question.site) ?? '';
    const usual = typeof answer === 'object' ? USUAL_NUMBER : answer;
    if (!isNumber(usual) || settings.some((known) => known.question.site === question.site)) continue;
    const setting = await vary(game, plan, question, Number(usual));
    settings.push(setting);
    // Going on with the shorter game saves time.
    const other = withLastTrial(plan, setting);
    if (other.sample.rolls.length > 1 && other.sample.rolls.length < plan.sample.rolls.length) plan = other;
  }
  return settings;
}

export function withLastTrial(plan: VerifiedPlan, { question, trials }: Setting): VerifiedPlan {
  const { value, play } = trials.at(-1) ?? trials[0];
  return { ...withAnswers(plan, [question.site, value]), sample: play };
}

async function vary(game: Probing, plan: VerifiedPlan, question: Question, usual: number): Promise<Setting> {
  const { site } = question;
  const isList = typeof plan.answers.get(site) === 'object';
  const first = { value: usual, play: plan.sample };
  const idle: Trial[] = [];
  let unfinished: Play | undefined;
  let branches = false;
  let takenCount = 0;
  for (const value of game.trialValues.filter((other) => other !== usual)) {
    const play = await follow(withAnswers(plan, [site, value]), game.preview);
    if (isRefused(play, { question, isList }, value)) continue;
    takenCount++;
    if (play.end.ending !== 'crashed' && play.rolls[0]?.site !== plan.sample.rolls[0]?.site) branches = true;
    else if (!isComplete(play) && isComplete(plan.sample)) unfinished ??= play;
    else {
      const effect = effectOf(first, { value, play }, game.preview === undefined);
      if (effect !== 'none') return { question, effect, isList, trials: [first, { value, play }] };
      idle.push({ value, play });
    }
    if (takenCount === MAX_IDLE_VALUES || (branches && play.rolls.length > 0)) break;
  }
  const effect = takenCount === 0 ? 'unknown' : branches ? 'branch' : 'none';
  return { question, effect, isList, trials: [first, ...idle], unfinished };
}

export function isRefused(
  play: Play,
  { question, isList }: Pick<Setting, 'question' | 'isList'>,
  value: number,
): boolean {
  return !isList && askedAt(play, question.site).some(({ typed }) => typed !== String(value));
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
  return play.rolls.length > 1 ? 0 : Math.max(...sitesOf(play.questions).map((site) => askedAt(play, site).length));
}
