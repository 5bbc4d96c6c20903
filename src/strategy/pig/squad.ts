import { holdBit, type HoldTable } from './holdTable';
import { FACE_CHANCE, GOAL, POSITION_COUNT, turnStart } from './positions';

/** How many strategies are played side by side. `playSquads` keeps one running sum for each. */
export const SQUAD_SIZE = 4;

const TURN_COUNT = GOAL * GOAL * SQUAD_SIZE;

/**
 * Where the home and the away squad alike keep their first member's turn at these scores; the other members' follow.
 * It is the order in which `playSquads` reads them, so that it never waits for memory.
 */
export function firstTurn(homeScore: number, awayScore: number): number {
  return ((GOAL - 1 - homeScore) * GOAL + GOAL - 1 - awayScore) * SQUAD_SIZE;
}

/**
 * How each turn of up to four strategies can end: in a bust, in a win, or by banking some new score.
 * None of that depends on the opponent's strategy, so it is worked out once for many pairs.
 */
export class Squad {
  readonly bustChance = new Float64Array(TURN_COUNT);
  readonly winChance = new Float64Array(TURN_COUNT);
  /** Turn t's ways to bank are those from `firstBank[t]` up to `firstBank[t + 1]`. */
  readonly firstBank = new Int32Array(TURN_COUNT + 1);
  // Sized for the worst case. The system gives memory only to the part that gets written, usually an eighth.
  readonly bankedScore = new Uint8Array(POSITION_COUNT * SQUAD_SIZE);
  readonly bankChance = new Float64Array(POSITION_COUNT * SQUAD_SIZE);

  constructor(private readonly side: 'home' | 'away') {}

  /** Replaces the members. Places that are left over repeat the first one. */
  load(tables: readonly HoldTable[]): this {
    const isHome = this.side === 'home';
    for (let homeScore = GOAL - 1; homeScore >= 0; homeScore--) {
      for (let awayScore = GOAL - 1; awayScore >= 0; awayScore--) {
        const turn = firstTurn(homeScore, awayScore);
        const score = isHome ? homeScore : awayScore;
        const start = turnStart(score, isHome ? awayScore : homeScore);
        for (let member = 0; member < SQUAD_SIZE; member++) {
          this.addTurn(turn + member, (tables[member] ?? tables[0]) as HoldTable, start, score);
        }
      }
    }
    return this;
  }

  /** Follows the pot upwards until the strategy has surely stopped. `start` is the position of the empty pot. */
  private addTurn(turn: number, table: HoldTable, start: number, score: number): void {
    const { bankedScore, bankChance } = this;
    let bank = this.firstBank[turn] as number;
    let rolls = 1;
    // The chances of having rolled at each of the six pots below the current one. Every turn rolls at 0.
    let back1 = 1,
      back2 = 0,
      back3 = 0,
      back4 = 0,
      back5 = 0,
      back6 = 0;
    for (let pot = 1; score + pot < GOAL; pot++) {
      const reached = (back6 + back5 + back4 + back3 + back2) * FACE_CHANCE;
      if (reached === 0 && back1 === 0) break;
      // Arithmetic instead of an `if`: the processor cannot predict the bits of an irregular table.
      const holds = holdBit(table, start + pot);
      bankedScore[bank] = score + pot;
      bankChance[bank] = reached;
      bank += reached === 0 ? 0 : holds;
      back6 = back5;
      back5 = back4;
      back4 = back3;
      back3 = back2;
      back2 = back1;
      back1 = reached * (1 - holds);
      rolls += back1;
    }
    this.firstBank[turn + 1] = bank;
    this.bustChance[turn] = rolls * FACE_CHANCE;
    // From one or two below the goal five faces reach it, from three below four, and so on.
    this.winChance[turn] = (5 * (back1 + back2) + 4 * back3 + 3 * back4 + 2 * back5 + back6) * FACE_CHANCE;
  }
}
