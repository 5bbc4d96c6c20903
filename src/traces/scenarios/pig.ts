import type { StateKey, TraceStep } from '../../contract/trace';
import { players, type ScenarioDraft } from './draft';

const TURN_KEYS: StateKey[] = ['scores', 'pot', 'currentPlayerId'];
const END_KEYS: StateKey[] = ['scores', 'finished', 'winnerIds'];

/** A digit is a roll, "h" a hold, and "r" a roll to be refused. Spaces are for the eye. */
function stepsOf(script: string): TraceStep[] {
  return Array.from(script.replaceAll(' ', ''), (letter) => {
    if (letter === 'h') return { action: 'hold' };
    return letter === 'r' ? { action: 'roll' } : { action: 'roll', rolls: [Number(letter)] };
  });
}

/** The goal is always the handout's 100, which a program need not be able to change. */
function pig(name: string, description: string, script: string, changes: Partial<ScenarioDraft> = {}): ScenarioDraft {
  const setup = { players: players(2), goal: 100 };
  return {
    name: `pig-${name}`,
    basis: 'handout',
    description,
    report: TURN_KEYS,
    setup,
    steps: stepsOf(script),
    ...changes,
  };
}

const THREE_PLAYERS = { setup: { players: players(3), goal: 100 } };

/** Every win passes through a pot that would reach the goal, and the handout does not say if that wins already. */
const WIN: Partial<ScenarioDraft> = { basis: 'ruling', report: END_KEYS };

/** Player 0 banks 90 in two turns, and it is their turn again. */
const NINETY = '66666666h 1 6666666h 1';

export const PIG_1: readonly ScenarioDraft[] = [
  pig('pot-grows', 'A 2 to 6 goes into the pot, not the score, and the turn goes on.', '234566'),
  pig('hold-banks', 'Holding adds the pot to the score, empties the pot and passes the turn.', '65h 3h 24h 6h'),
  pig('bust-keeps-score', 'A 1 empties the pot, leaves the score and passes the turn.', '66h 1 451 3h 2h'),
  pig('bust-on-first-roll', 'A 1 on the first roll of a turn scores nothing and passes the turn.', '1 1 5h 1 1 2h'),
  pig(
    'three-players',
    'The turn passes in id order, and from the last player to the first.',
    '2h 3h 4h 51 6h 1 2h',
    THREE_PLAYERS,
  ),
  pig('roll-before-holding', 'Every turn starts with a roll, so holding before it is refused.', 'h 4h h 1 h 3h'),
  pig('just-short-of-goal', 'A score of 99 has not won.', `${NINETY} 45h 2h`, { report: END_KEYS }),
  pig('exactly-the-goal', 'Banking exactly 100 wins.', `${NINETY} 46h`, WIN),
  pig('past-the-goal', 'Banking more than 100 wins, for any player.', `1 ${NINETY} 66h`, WIN),
  pig('no-turn-after-win', 'The game ends at the win: the other players get no last turn.', `${NINETY} 55h r h`, WIN),
  pig('unbanked-pot', 'A pot that would reach the goal wins nothing until it is held.', `${NINETY} 661 2h 6652h`, WIN),
];
