import type { DieCheckResult, Verdict } from '../contract/verdicts';
import { say, sequence, type Message } from '../messages/message';
import { word } from '../messages/wording';
import { shown } from '../support/words';

const MAX_SIDES = 1_000_000;

/** A fair die trips one of the face tests, or the test of the halves, at most this often each: 9 in 10 million together. */
const FACE_RISK = 8e-7;
const HALVES_RISK = 1e-7;

/** With this many rolls a side, a face that comes up twice as often as the others all but never escapes. */
const THOROUGH_ROLLS_A_SIDE = 1000;

export function checkDie(sides: number, rolls: readonly number[]): DieCheckResult {
  const { status, message } = judgeDie(sides, rolls);
  return { verdict: status, message: word(message) };
}

/** Whether `rolls` could come from a fair die: its range, missing faces and bias. Their order is not examined. */
export function judgeDie(sides: number, rolls: readonly number[]): { status: Verdict; message: Message } {
  if (!Number.isInteger(sides) || sides < 2 || sides > MAX_SIDES) {
    return { status: 'invalid', message: say('fair.badSides', { max: MAX_SIDES, sides: shown(sides) }) };
  }
  const counts = new Uint32Array(sides + 1);
  for (const [index, roll] of rolls.entries()) {
    const number = index + 1;
    if (!Number.isInteger(roll))
      return { status: 'invalid', message: say('fair.notWhole', { number, roll: shown(roll) }) };
    if (roll < 1 || roll > sides) {
      return {
        status: 'fail',
        message: sequence(say('fair.outOfRange', { number, roll, sides }), rangeHint(roll, sides)),
      };
    }
    counts[roll] = (counts[roll] ?? 0) + 1;
  }

  const total = rolls.length;
  const fault = faceFault(counts, total) ?? halvesFault(counts, total);
  if (fault) return { status: 'fail', message: fault };

  const thorough = sides * THOROUGH_ROLLS_A_SIDE;
  const needed = Math.ceil(faceLimit(sides) / surprise(0, 1, 1 / sides));
  if (total < needed) return { status: 'invalid', message: say('fair.tooFew', { sides, total, needed, thorough }) };
  const caveat = total < thorough && say('fair.slightBias', { thorough });
  return { status: 'pass', message: sequence(say('fair.fits', { total, sides }), caveat) };
}

export function rangeHint(roll: number, sides: number): Message | false {
  return roll === 0 && say('hint.addOne', { sides, highest: sides - 1 });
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

function faceFault(counts: Uint32Array, total: number): Message | undefined {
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
  const fair = Math.round(total / sides);
  if (count === 0)
    return sequence(say('fair.faceMissing', { face, total, fair }), face === sides && say('hint.upperBound'));
  return say('fair.faceBiased', { face, how: count > total / sides ? 'often' : 'rarely', count, total, fair });
}

/** Finds a lean to low or high numbers that is spread over too many faces to show in any one. */
function halvesFault(counts: Uint32Array, total: number): Message | undefined {
  const sides = counts.length - 1;
  const half = Math.floor(sides / 2);
  const low = counts.subarray(1, half + 1).reduce((sum, count) => sum + count, 0);
  if (surprise(low, total, half / sides) <= Math.log(2 / HALVES_RISK)) return undefined;
  const fair = Math.round((total * half) / sides);
  return say('fair.halfBiased', { half, how: low > fair ? 'often' : 'rarely', count: low, total, fair });
}
