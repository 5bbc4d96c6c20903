import { DEFAULTS } from '../../rules/defaults';
import { diceGameRules, type DiceGameSetup, type DiceGameState } from '../../rules/dice/diceGame';
import { getDieValue, type DicePlayer } from '../../rules/dice/player';
import { allRoundsPlayed, type RoundsSetup, type RoundsState } from '../../rules/dice/rounds';
import { itemAt } from '../../rules/lists';
import { sameList } from '../replay/claims';
import type { Context, FaultKey, Judge, Played } from '../replay/judge';
import { counted } from '../../support/words';
import { DICE_GAME_1 } from '../scenarios/dice';
import { VALUE_CLAIM, VALUE_LESSON, writeRolls } from './die';
import { readRounds } from './players';
import { STANDING_CLAIMS } from './standingClaims';

export const diceGameJudge: Judge<DiceGameSetup, DiceGameState> = {
  rules: diceGameRules,
  actions: { guess: ['guess'] },
  claimRules: { value: VALUE_CLAIM, ...STANDING_CLAIMS },
  scenarioSets: { 'diceGame-1': DICE_GAME_1 },
  readSetup(setup) {
    const { dice, sides = DEFAULTS.sides } = setup;
    return { names: ['player 0'], rounds: readRounds(setup), dice, sides };
  },
  writeSetup({ names, rounds, dice = DEFAULTS.dice, sides }) {
    return { player: { name: itemAt(names, 0) }, rounds, ...(dice > 1 && { dice }), sides };
  },
  writeChance: writeRolls,
  claims: ({ after }) => ({ value: after.roundsPlayed > 0 ? getDieValue(playerOf(after)) : undefined }),
  story({ step, before, refusal }) {
    const rolled =
      !refusal && step.rolls?.length === playerOf(before).dice.length ? ` and rolled ${step.rolls.join(' + ')}` : '';
    const points = counted(playerOf(before).score, 'point');
    return `${roundInWords(before)} the player had ${points}, then guessed ${step.guess}${rolled}`;
  },
  lesson({ before }, key) {
    if (key === 'scores') return 'A right guess is one point, and a wrong one changes nothing.';
    if (key === 'finished') return `The game lasts exactly ${counted(before.setup.rounds, 'round')}.`;
    if (key !== 'value') return undefined;
    return playerOf(before).dice.length > 1 ? 'With several dice, the value is their sum.' : VALUE_LESSON;
  },
  departure,
};

export function roundInWords(state: RoundsState<RoundsSetup>): string {
  if (allRoundsPlayed(state)) return 'after the last round';
  return `in round ${state.roundsPlayed + 1} of ${state.setup.rounds}`;
}

function playerOf({ players }: DiceGameState): DicePlayer {
  return itemAt(players, 0);
}

function departure(played: Played<DiceGameState>, wrong: readonly FaultKey[], context: Context): string | undefined {
  const { step, before, after, refusal } = played;
  const { scores, winnerIds = [], finished } = step.state ?? {};
  if (scores && !sameList(scores, [playerOf(step.refused ? before : after).score])) return undefined;

  // Before the last round, only a guess out of range is rightly refused.
  const refusedGuesses = context.trace.steps.slice(0, context.index).filter((earlier) => earlier.refused).length;
  const roundsUsed = before.roundsPlayed + refusedGuesses;
  const explains = (key: FaultKey): boolean => {
    if (key === 'refused')
      return step.refused ? roundsUsed >= before.setup.rounds : refusal?.refused === 'guess-out-of-range';
    return key === 'finished' && finished === true && roundsUsed + 1 >= before.setup.rounds;
  };
  const { dice = DEFAULTS.dice, sides } = before.setup;
  if (wrong.every(explains)) return `a guess outside ${dice} to ${dice * sides} is refused and costs no round`;

  const namesThePlayer = sameList(wrong, ['winnerIds']) && sameList(winnerIds, [0]) && allRoundsPlayed(after);
  return namesThePlayer ? 'this game has a score but no winner' : undefined;
}
