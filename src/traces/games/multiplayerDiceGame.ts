import { DEFAULTS } from '../../rules/defaults';
import { MAX_DICE_A_ROUND, multiplayerDiceGameRules } from '../../rules/dice/multiplayerDiceGame';
import type { MultiplayerSetup, MultiplayerState } from '../../rules/dice/multiplayerDiceGame';
import { scoresOf } from '../../rules/dice/player';
import { allRoundsPlayed } from '../../rules/dice/rounds';
import { Unreadable } from '../read/values';
import type { Judge } from '../replay/judge';
import { counted, grouped, shown } from '../../support/words';
import { MULTIPLAYER_DICE_GAME_1 } from '../scenarios/dice';
import { roundInWords } from './diceGame';
import { writeRolls } from './die';
import { MAX_PLAYERS, readNames, readRounds, writePlayers } from './players';
import { STANDING_CLAIMS } from './standingClaims';

export const multiplayerDiceGameJudge: Judge<MultiplayerSetup, MultiplayerState> = {
  rules: multiplayerDiceGameRules,
  actions: { takeTurn: [] },
  claimRules: STANDING_CLAIMS,
  scenarioSets: { 'multiplayerDiceGame-1': MULTIPLAYER_DICE_GAME_1 },
  readSetup(setup) {
    const { dice = DEFAULTS.dice, sides = DEFAULTS.sides } = setup;
    const names = readNames(setup, 1, MAX_PLAYERS);
    if (names.length * dice > MAX_DICE_A_ROUND) {
      throw new Unreadable(`a round may have ${grouped(MAX_DICE_A_ROUND)} dice, not ${grouped(names.length * dice)}`);
    }
    return { names, rounds: readRounds(setup), dice, sides };
  },
  writeSetup: ({ names, rounds, dice, sides }) => ({ players: writePlayers(names), rounds, dice, sides }),
  writeChance: writeRolls,
  claims: () => ({}),
  story({ step, before, refusal }) {
    const played = refusal || !step.rolls ? 'takeTurn was called' : `the dice showed ${shown(step.rolls)}`;
    return `${roundInWords(before)} the scores were ${shown(scoresOf(before.players))}, then ${played}`;
  },
  lesson({ after }, key) {
    const { names, dice, rounds } = after.setup;
    switch (key) {
      case 'rolls':
        return `Each of the ${counted(names.length, 'player')} rolls ${counted(dice, 'die', 'dice')}, in id order.`;
      case 'scores':
        return 'Each player adds the sum of their own dice to their score.';
      case 'finished':
        return `The game lasts exactly ${counted(rounds, 'round')}.`;
      case 'winnerIds':
        if (!allRoundsPlayed(after)) return 'Nobody has won before the last round.';
        return `Every player with the highest score, ${Math.max(...scoresOf(after.players))}, is a winner.`;
      default:
        return undefined;
    }
  },
};
