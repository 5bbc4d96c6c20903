import type { RequirementCheck } from '../../engine/lab';
import { rollExperiment, sidesExperiment } from './dieChecks';
import { experimentCheck, type Subject } from './classCheck';
import { otherSizesExperiment, sixSidesExperiment } from './fairnessChecks';
import { getWinnersExperiment } from './getWinnersCheck';
import { addDieExperiment, getDieValueExperiment, rollDiceExperiment } from './playerDiceChecks';
import { increaseScoreExperiment, nameExperiment, scoreExperiment } from './playerChecks';
import { DIE, MULTIPLAYER, PLAYER } from './roles';
import { takeTurnExperiment } from './takeTurnCheck';

const die: Subject = {
  role: DIE,
  ifAbsent: { verdict: 'fail', message: 'There is no class Die, and no other class with a method roll().' },
};
const player: Subject = {
  role: PLAYER,
  ifAbsent: { verdict: 'fail', message: 'There is no class Player, and no other class with its methods.' },
};
const multiplayer: Subject = {
  role: MULTIPLAYER,
  optional: true,
  ifAbsent: { verdict: 'not-checked', message: 'There is no MultiplayerDiceGame with takeTurn or getWinners.' },
};

/** Each runs with working stand-ins for what failed before it, so the order matters. */
export const DIE_AND_PLAYER_CHECKS: readonly RequirementCheck[] = [
  experimentCheck(die, sidesExperiment),
  experimentCheck(die, rollExperiment),
  experimentCheck(die, sixSidesExperiment),
  experimentCheck(die, otherSizesExperiment),
  experimentCheck(player, nameExperiment),
  experimentCheck(player, scoreExperiment),
  experimentCheck(player, increaseScoreExperiment),
  experimentCheck(player, addDieExperiment),
  experimentCheck(player, rollDiceExperiment),
  experimentCheck(player, getDieValueExperiment),
];

export const HELPER_CHECKS: readonly RequirementCheck[] = [
  experimentCheck(multiplayer, takeTurnExperiment),
  experimentCheck(multiplayer, getWinnersExperiment),
];
