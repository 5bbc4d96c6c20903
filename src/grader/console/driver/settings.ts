import { facesIn } from '../evidence/faces';
import { namesIn } from '../evidence/names';
import { isNumber } from './choices';
import { askedAt, isComplete, sitesOf, type Play, type Question, type Site } from './play';
import { answering, follow } from './route';
import { USUAL_NUMBER } from './typist';
import type { Way } from './way';

/** One is not enough: a program may quietly take a default in place of a number that it does not like. */
const MAX_IDLE_VALUES = 2;

/** A number that the program asks for, and what another answer does to the game. */
export interface Setting {
  readonly question: Question;
  readonly site: Site;
  /** `count` changes how often the program rolls or asks, and `branch` leads elsewhere, as a menu does. `unknown` takes no other answer. */
  readonly effect: 'sides' | 'some sides' | 'count' | 'branch' | 'none' | 'unknown';
  /** The way's own answer and, if it has an effect, the other that showed it. */
  readonly trials: readonly [Trial, ...Trial[]];
  /** A play that did not come to its end, which may hide an effect. */
  readonly mishap?: Play;
}

export interface Trial {
  readonly value: number;
  readonly play: Play;
}

/** Tries `values` in turn at each of the questions that took a number, until one has an effect. */
export async function survey(way: Way, questions: readonly Question[], values: readonly number[]): Promise<Setting[]> {
  const settings: Setting[] = [];
  let base = way;
  for (const site of sitesOf(questions)) {
    const question = questions.find((other) => other.site === site);
    const answer = way.answers.get(site) ?? '';
    const value = typeof answer === 'object' ? USUAL_NUMBER : answer;
    if (!question || !isNumber(value)) continue;
    const setting = await vary(base, question, Number(value), values);
    settings.push(setting);
    // Going on with the shorter game saves time.
    const { value: other, play } = setting.trials[1] ?? setting.trials[0];
    if (play.rolls.length > 1 && play.rolls.length < base.sample.rolls.length)
      base = { ...answering(base, [site, other]), sample: play };
  }
  return settings;
}

async function vary(way: Way, question: Question, usual: number, values: readonly number[]): Promise<Setting> {
  const { site } = question;
  const first = { value: usual, play: way.sample };
  let mishap: Play | undefined;
  let branches = false;
  let takenCount = 0;
  for (const value of values.filter((other) => other !== usual)) {
    const play = await follow(answering(way, [site, value]));
    const isList = typeof way.answers.get(site) === 'object';
    if (!isList && askedAt(play, site).some(({ typed }) => typed !== String(value))) continue;
    takenCount++;
    if (leavesTheGame(way.sample, play)) branches = true;
    else if (!isComplete(play) && isComplete(way.sample)) mishap ??= play;
    else {
      const effect = effectOf(first, { value, play });
      if (effect !== 'none') return { question, site, effect, trials: [first, { value, play }] };
    }
    if (takenCount === MAX_IDLE_VALUES || (branches && play.rolls.length > 0)) break;
  }
  return {
    question,
    site,
    effect: takenCount === 0 ? 'unknown' : branches ? 'branch' : 'none',
    trials: [first],
    mishap,
  };
}

function leavesTheGame(usual: Play, play: Play): boolean {
  return play.end.ending !== 'crashed' && play.rolls[0]?.site !== usual.rolls[0]?.site;
}

function effectOf(...trials: [Trial, Trial]): Setting['effect'] {
  const differ = (measure: (play: Play) => number | undefined): boolean =>
    measure(trials[0].play) !== measure(trials[1].play);
  const excess = trials.map(({ value, play }) => (facesIn(play)?.highest ?? NaN) - value);
  // A die whose formula is off by one still follows the answer.
  if (excess.every((each) => each === excess[0] && Math.abs(each) <= 1)) return 'sides';
  if (differ(({ rolls }) => rolls.length) || differ((play) => namesIn(play).length)) return 'count';
  if (differ((play) => facesIn(play)?.highest)) return excess[1] === 0 ? 'sides' : 'some sides';
  return differ(mostAsked) ? 'count' : 'none';
}

/** Counts the rounds of a game that rolls only once. */
function mostAsked(play: Play): number {
  return play.rolls.length > 1 ? 0 : Math.max(...sitesOf(play.questions).map((site) => askedAt(play, site).length));
}

export function smallest({ trials }: Setting): number {
  return Math.min(...trials.map(({ value }) => value));
}

export function largest({ trials }: Setting): number {
  return Math.max(...trials.map(({ value }) => value));
}
