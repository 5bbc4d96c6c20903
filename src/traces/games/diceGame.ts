import { DEFAULTS } from '../../rules/defaults';
import { diceGameRules, type DiceGameSetup, type DiceGameState } from '../../rules/dice/diceGame';
import type { DicePlayer } from '../../rules/dice/player';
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
  readSetup: (setup) => ({ names: ['player 0'], rounds: readRounds(setup), sides: setup.sides ?? DEFAULTS.sides }),
  writeSetup: ({ names, rounds, sides }) => ({ player: { name: itemAt(names, 0) }, rounds, sides }),
  writeChance: writeRolls,
  claims: ({ after }) => ({ value: playerOf(after).dice[0]?.value ?? undefined }),
  story({ step, before, refusal }) {
    const rolled = !refusal && step.rolls?.length === 1 ? ` and rolled ${step.rolls[0]}` : '';
    const points = counted(playerOf(before).score, 'point');
    return `${roundInWords(before)} the player had ${points}, then guessed ${step.guess}${rolled}`;
  },
  lesson({ before }, key) {
    if (key === 'scores') return 'A right guess is one point, and a wrong one changes nothing.';
    if (key === 'finished') return `The game lasts exactly ${counted(before.setup.rounds, 'round')}.`;
    return key === 'value' ? VALUE_LESSON : undefined;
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
  if (wrong.every(explains)) return `a guess outside 1 to ${before.setup.sides} is refused and costs no round`;

  const namesThePlayer = sameList(wrong, ['winnerIds']) && sameList(winnerIds, [0]) && allRoundsPlayed(after);
  return namesThePlayer ? 'this game has a score but no winner' : undefined;
}
