import { holdBit, tabulate, type HoldTable } from './holdTable';
import { FACE_CHANCE, GOAL, HIGHEST_GAIN, LOWEST_GAIN, POSITION_COUNT, turnStart } from './positions';

/** Two-player Pig, solved. The probabilities live in shared memory, so other threads need no copy. */
export interface PigSolution {
  /** By position: the chance that the player on turn wins when both play optimally. */
  readonly winProbabilities: Float64Array;
  readonly holdTable: HoldTable;
}

type Values = Pick<PigSolution, 'winProbabilities'>;

/** Far below the promised 1e-9, because the errors of up to 200 later score pairs add up. */
const SETTLED = 1e-14;

/** Scores never fall, so each pair of scores depends only on higher pairs and on its own mirror image. */
export function solvePig(): PigSolution {
  const winProbabilities = new Float64Array(new SharedArrayBuffer(POSITION_COUNT * Float64Array.BYTES_PER_ELEMENT));
  for (let low = GOAL - 1; low >= 0; low--) {
    let estimate = 1;
    for (let high = GOAL - 1; high >= low; high--) {
      // A bust hands the turn back and forth. Every turn may also score, so going round this cycle converges.
      for (let change = 1; change > SETTLED;) {
        const trailing = solveTurn(winProbabilities, low, high, 1 - estimate);
        const leading = solveTurn(winProbabilities, high, low, 1 - trailing);
        change = Math.abs(leading - estimate);
        estimate = leading;
      }
    }
  }
  const values = { winProbabilities };
  const holdTable = tabulate(
    (score, other, pot) => pot > 0 && valueOfHolding(values, score, other, pot) >= valueAt(values, score, other, pot),
  );
  return { winProbabilities, holdTable };
}

/** Fills in every pot of one turn, from the largest down, and returns the value of the empty pot. */
function solveTurn(values: Float64Array, score: number, opponentScore: number, afterBust: number): number {
  const start = turnStart(score, opponentScore);
  // The values of the next six larger pots, which all win until the loop has passed them.
  let plus1 = 1,
    plus2 = 1,
    plus3 = 1,
    plus4 = 1,
    plus5 = 1,
    plus6 = 1;
  for (let pot = GOAL - 1 - score; pot >= 0; pot--) {
    const rolling = (afterBust + plus6 + plus5 + plus4 + plus3 + plus2) * FACE_CHANCE;
    const holding = pot === 0 ? 0 : 1 - (values[turnStart(opponentScore, score + pot)] as number);
    plus6 = plus5;
    plus5 = plus4;
    plus4 = plus3;
    plus3 = plus2;
    plus2 = plus1;
    plus1 = values[start + pot] = rolling > holding ? rolling : holding;
  }
  return plus1;
}

function valueAt({ winProbabilities }: Values, score: number, opponentScore: number, pot: number): number {
  return score + pot >= GOAL ? 1 : (winProbabilities[turnStart(score, opponentScore) + pot] as number);
}

export function valueOfHolding(solution: Values, score: number, opponentScore: number, pot: number): number {
  return score + pot >= GOAL ? 1 : 1 - valueAt(solution, opponentScore, score + pot, 0);
}

export function valueOfRolling(solution: Values, score: number, opponentScore: number, pot: number): number {
  let sum = 1 - valueAt(solution, opponentScore, score, 0);
  for (let gain = LOWEST_GAIN; gain <= HIGHEST_GAIN; gain++) sum += valueAt(solution, score, opponentScore, pot + gain);
  return sum * FACE_CHANCE;
}

export function optimalHolds(solution: PigSolution, score: number, opponentScore: number, pot: number): boolean {
  return score + pot >= GOAL || holdBit(solution.holdTable, turnStart(score, opponentScore) + pot) === 1;
}
