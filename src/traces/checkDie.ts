import type { DieCheckResult } from '../contract/verdicts';
import { counted, grouped, shown } from '../support/words';

const MAX_SIDES = 1_000_000;

/** A fair die trips one of the face tests, or the test of the halves, at most this often each: 9 in 10 million together. */
const FACE_RISK = 8e-7;
const HALVES_RISK = 1e-7;

/** With this many rolls a side, a face that comes up twice as often as the others all but never escapes. */
const THOROUGH_ROLLS_A_SIDE = 1000;

/** Whether `rolls` could come from a fair die: its range, missing faces and bias. Their order is not examined. */
export function checkDie(sides: number, rolls: readonly number[]): DieCheckResult {
  if (!Number.isInteger(sides) || sides < 2 || sides > MAX_SIDES) {
    return { verdict: 'invalid', message: `A die has 2 to ${grouped(MAX_SIDES)} sides, not ${shown(sides)}.` };
  }
  const counts = new Uint32Array(sides + 1);
  for (const [index, roll] of rolls.entries()) {
    if (!Number.isInteger(roll)) {
      return { verdict: 'invalid', message: `Roll ${index + 1} is ${shown(roll)}, which is not a whole number.` };
    }
    if (roll < 1 || roll > sides)
      return { verdict: 'fail', message: `Roll ${index + 1} is ${outOfRange(roll, sides)}` };
    counts[roll] = (counts[roll] ?? 0) + 1;
  }

  const fault = faceFault(counts, rolls.length) ?? halvesFault(counts, rolls.length);
  if (fault) return { verdict: 'fail', message: fault };

  const total = counted(rolls.length, 'roll');
  const thorough = sides * THOROUGH_ROLLS_A_SIDE;
  const needed = Math.ceil(faceLimit(sides) / surprise(0, 1, 1 / sides));
  if (rolls.length < needed) {
    const advice = `Send at least ${grouped(needed)}; ${grouped(thorough)} also show a slight bias.`;
    return { verdict: 'invalid', message: `Too few rolls to judge a die of ${sides} sides: ${total}. ${advice}` };
  }
  const caveat = rolls.length < thorough ? ` A slight bias may take ${grouped(thorough)} rolls to show.` : '';
  return { verdict: 'pass', message: `The ${total} fit a fair die of ${sides} sides.${caveat}` };
}

/** Completes "Roll 3 is …". */
export function outOfRange(roll: number, sides: number): string {
  const hint = roll === 0 ? ` nextInt(${sides}) gives 0 to ${sides - 1}, so add 1 to it.` : '';
  return `${roll}, but a die of ${sides} sides shows 1 to ${sides}.${hint}`;
}

/**
 * Chernoff's bound: a fair die strays this far from the mean, on this side, with a probability of at most
 * e^-surprise. Unlike a chi-square test it holds for any number of rolls.
 */
function surprise(count: number, total: number, probability: number): number {
  const term = (seen: number, share: number): number => (seen === 0 ? 0 : seen * Math.log(seen / (total * share)));
  return term(count, probability) + term(total - count, 1 - probability);
}

/** The risk is shared between the faces, each of which can be too rare or too common. */
function faceLimit(sides: number): number {
  return Math.log((2 * sides) / FACE_RISK);
}

function faceFault(counts: Uint32Array, total: number): string | undefined {
  const sides = counts.length - 1;
  const limit = faceLimit(sides);
  let worst = { face: 0, count: 0, surprise: limit };
  for (let face = sides; face > 0; face--) {
    const count = counts[face] ?? 0;
    const found = surprise(count, total, 1 / sides);
    // A missing face makes the others too common, so it is the one to name.
    const rank = count === 0 && found > limit ? Infinity : found;
    if (rank > worst.surprise) worst = { face, count, surprise: rank };
  }
  if (worst.face === 0) return undefined;

  const { face, count } = worst;
  const fair = `a fair die shows it about ${counted(Math.round(total / sides), 'time')}`;
  if (count === 0) {
    const hint = face === sides ? ' The upper bound of nextInt is never drawn.' : '';
    return `Face ${face} never came up in ${counted(total, 'roll')}; ${fair}.${hint}`;
  }
  const how = count > total / sides ? 'too often' : 'too rarely';
  return `Face ${face} comes up ${how}: ${counted(count, 'time')} in ${counted(total, 'roll')}, where ${fair}.`;
}

/** Finds a lean to low or high numbers that is spread over too many faces to show in any one. */
function halvesFault(counts: Uint32Array, total: number): string | undefined {
  const sides = counts.length - 1;
  const half = Math.floor(sides / 2);
  const low = counts.subarray(1, half + 1).reduce((sum, count) => sum + count, 0);
  if (surprise(low, total, half / sides) <= Math.log(2 / HALVES_RISK)) return undefined;
  const fair = Math.round((total * half) / sides);
  return (
    `Faces 1 to ${half} come up ${low > fair ? 'too often' : 'too rarely'}: ${counted(low, 'time')} in ` +
    `${counted(total, 'roll')}, where a fair die shows them about ${counted(fair, 'time')}.`
  );
}
