import { GOAL } from './positions';
import { firstTurn, SQUAD_SIZE, type Squad } from './squad';

const PAIRS = SQUAD_SIZE * SQUAD_SIZE;

/** Changes no index, but shows the compiler that adding to one cannot overflow. */
const CELL_MASK = 0xffffff;

/** A home strategy's chances against an away strategy. */
export interface SeatChances {
  readonly whenFirst: number;
  readonly whenSecond: number;
}

// Working memory. Each score has 16 cells, by the member who has just moved and then by their rival.
/** The home member's chance once its turn is over, by away score and then home score. */
const homeWaiting = new Float64Array(GOAL * GOAL * PAIRS);
/** The same for the away member, by away score. Only the current home score is ever needed. */
const awayWaiting = new Float64Array(GOAL * PAIRS);
const homeScoring = new Float64Array(PAIRS);
const awayScoring = new Float64Array(PAIRS);

/**
 * Plays all 16 pairs of two squads exactly, from both seats, in one pass from the highest scores down.
 * The result is indexed by home member × `SQUAD_SIZE` + away member.
 */
export function playSquads(home: Squad, away: Squad): SeatChances[] {
  for (let homeScore = GOAL - 1; homeScore >= 0; homeScore--) {
    for (let awayScore = GOAL - 1; awayScore >= 0; awayScore--) settleScores(home, away, homeScore, awayScore);
  }
  return Array.from({ length: PAIRS }, (_, pair) => ({
    whenFirst: 1 - (awayWaiting[(pair % SQUAD_SIZE) * SQUAD_SIZE + Math.floor(pair / SQUAD_SIZE)] as number),
    whenSecond: homeWaiting[pair] as number,
  }));
}

/**
 * A bust changes no score, so the two movers' chances depend on each other:
 * home = homeScoring + homeBust × (1 − away), and the same for away. This solves the two equations.
 */
function settleScores(home: Squad, away: Squad, homeScore: number, awayScore: number): void {
  const turn = firstTurn(homeScore, awayScore);
  const homeRow = awayScore * GOAL * PAIRS;
  winsByScoring(home, turn, homeWaiting, homeRow, homeScoring);
  winsByScoring(away, turn, awayWaiting, 0, awayScoring);

  const homeCells = homeRow + homeScore * PAIRS;
  const awayCells = awayScore * PAIRS;
  for (let homeMember = 0; homeMember < SQUAD_SIZE; homeMember++) {
    const homeBust = home.bustChance[turn + homeMember] as number;
    for (let awayMember = 0; awayMember < SQUAD_SIZE; awayMember++) {
      const awayBust = away.bustChance[turn + awayMember] as number;
      const pair = homeMember * SQUAD_SIZE + awayMember;
      const mirrored = awayMember * SQUAD_SIZE + homeMember;
      const awayFails = 1 - (awayScoring[mirrored] as number);
      const homeWins = ((homeScoring[pair] as number) + homeBust * (awayFails - awayBust)) / (1 - homeBust * awayBust);
      homeWaiting[homeCells + pair] = awayFails - awayBust * (1 - homeWins);
      awayWaiting[awayCells + mirrored] = 1 - homeWins;
    }
  }
}

/** For each member and rival: the chance to score in this turn and go on to win. One read of a turn serves four rivals. */
function winsByScoring(squad: Squad, turn: number, waiting: Float64Array, row: number, sums: Float64Array): void {
  const { firstBank, bankedScore, bankChance, winChance } = squad;
  let bank = firstBank[turn] as number;
  for (let member = 0; member < SQUAD_SIZE; member++) {
    const column = member * SQUAD_SIZE;
    const origin = row + column;
    let against0 = winChance[turn + member] as number;
    let against1 = against0;
    let against2 = against0;
    let against3 = against0;
    for (const end = firstBank[turn + member + 1] as number; bank < end; bank++) {
      const chance = bankChance[bank] as number;
      const cell = (origin + (bankedScore[bank] as number) * PAIRS) & CELL_MASK;
      against0 += chance * (waiting[cell] as number);
      against1 += chance * (waiting[cell + 1] as number);
      against2 += chance * (waiting[cell + 2] as number);
      against3 += chance * (waiting[cell + 3] as number);
    }
    sums[column] = against0;
    sums[column + 1] = against1;
    sums[column + 2] = against2;
    sums[column + 3] = against3;
  }
}
