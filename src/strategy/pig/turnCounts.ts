import { GOAL } from './positions';
import { firstTurn, type Squad } from './squad';

/**
 * How many turns the first home member begins at each pair of scores (home × `GOAL` + away)
 * in an average game against the first away member, each of them beginning half the games.
 */
export function countTurns(home: Squad, away: Squad): Float64Array {
  const counts = new Float64Array(GOAL * GOAL);
  // The chance of coming to these scores with that side on turn, before any bust there.
  const homeArrivals = new Float64Array(GOAL * GOAL);
  const awayArrivals = new Float64Array(GOAL * GOAL);
  homeArrivals[0] = awayArrivals[0] = 1 / 2;

  for (let homeScore = 0; homeScore < GOAL; homeScore++) {
    for (let awayScore = 0; awayScore < GOAL; awayScore++) {
      const scores = homeScore * GOAL + awayScore;
      const turn = firstTurn(homeScore, awayScore);
      const homeBust = home.bustChance[turn] as number;
      const awayBust = away.bustChance[turn] as number;
      const awayArrives = awayArrivals[scores] as number;
      const homeTurns = ((homeArrivals[scores] as number) + awayBust * awayArrives) / (1 - homeBust * awayBust);
      const awayTurns = awayArrives + homeBust * homeTurns;
      counts[scores] = homeTurns;
      forEachBank(home, turn, (score, chance) => {
        (awayArrivals[score * GOAL + awayScore] as number) += homeTurns * chance;
      });
      forEachBank(away, turn, (score, chance) => {
        (homeArrivals[homeScore * GOAL + score] as number) += awayTurns * chance;
      });
    }
  }
  return counts;
}

function forEachBank(squad: Squad, turn: number, visit: (score: number, chance: number) => void): void {
  for (let bank = squad.firstBank[turn] as number; bank < (squad.firstBank[turn + 1] as number); bank++) {
    visit(squad.bankedScore[bank] as number, squad.bankChance[bank] as number);
  }
}
