import { say, sequence, type Message } from '../../../../messages/message';
import { itemAt, range } from '../../../../rules/lists';
import { PIG_SIDES } from '../../../../rules/pig/pig';
import type { Standing } from '../../../../rules/rulebook';
import { namesIn, playerNamesIn } from '../../../console/evidence/names';
import { mentions, STATEMENTS } from '../../../console/evidence/words';
import { unclear, wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { nameAt, replay, type Checkpoint, type Match } from '../../../console/judging/match';
import { faultInEnding } from '../../../console/judging/winners';
import { sumOf } from '../faces';
import { rollsAfterOne } from './pigControls';
import type { Move, PigPlay, PigSetup } from './pigDriver';

/**
 * The winner stops one point short of the goal and then passes it. A point too many ends the game early, and a point
 * too few late, so each 1 and each pot on the way is tested by when the game ends.
 */
export function pastTheGoal(setup: PigSetup, winner: number): Move[] {
  const rest = setup.goal - 1 - (4 + 5);
  const part = Math.round(0.4 * rest);
  const own: Move[][] = [[4, 5, 'hold'], [5, 1], turnOf(part, setup), turnOf(rest - part, setup), [2, 'hold']];
  return inTurns(setup, winner, own, [[3, 1], [2, 5, 'hold'], [2, 1], [1], [3, 1]]);
}

/** The winner gets exactly the goal. */
export function onTheGoal(setup: PigSetup, winner: number): Move[] {
  const own: Move[][] = [[5, 3, 'hold'], [1], turnOf(setup.goal - (5 + 3), setup)];
  const hold = (face: number): Move[] => [face, 'hold'];
  return inTurns(setup, winner, own, [hold(3), [4, 1], hold(2)]);
}

/** The first player gets to the score as soon as each player has had a turn, and so every question has been seen. */
export function atOnce(setup: PigSetup, score: number): Move[] {
  return inTurns(setup, 0, [[2, 'hold'], turnOf(score - 2, setup)], []);
}

/** A comparison that takes more than the goal to win. */
export function passingOf(goal: number): RegExp {
  return new RegExp(`([^-]>|<=|[=!]=)\\s*(${goal}|[A-Z][A-Z_]{2,})\\b`);
}

/** The winner takes their `own` turns, a computer 1s, and the rest the `others` or else 1s, until the winner's last. */
function inTurns({ players, computer }: PigSetup, winner: number, own: Move[][], others: Move[][]): Move[] {
  const turns = own.flatMap((turn, lap) =>
    range(players).map((seat) => (seat === winner ? turn : ((seat === computer ? undefined : others[lap]) ?? [1]))),
  );
  return turns.slice(0, turns.length - (players - 1 - winner)).flat();
}

/** Banks `pot` in as few rolls as there can be. */
function turnOf(pot: number, { faces }: PigSetup): Move[] {
  const rolls = Math.ceil(pot / Math.min(faces.highest, PIG_SIDES));
  return [...range(rolls).map((index) => Math.floor((pot + index) / rolls)), 'hold'];
}

export function matchOf(game: PigPlay): Match {
  const { setup, play, made, moves } = game;
  const { players, goal, faces } = setup;
  const { names, labels } = namesOf(game);
  const actions = moves.map((move) => ({ type: move === 'hold' ? 'hold' : 'roll' }));
  const rolls = moves.filter((move) => move !== 'hold');
  const standings = replay(setup.game.rulebook, { players, goal, sides: faces.highest }, actions, rolls);
  const checkpoints = made.flatMap((from, index): Checkpoint[] => {
    if (!endsTurn(moves[index])) return [];
    const mover = nameAt(labels, standings[index - 1]?.currentPlayerId ?? 0);
    const pot = potAfter(moves.slice(0, index));
    const explain: Checkpoint['explain'] = (name, score) =>
      moves[index] === 1
        ? say('pig.dueAfterOne', { mover, name, score })
        : say('pig.dueAfterHold', { mover, pot, name, score });
    const culprit = (): RegExp => (moves[index] === 1 ? STATEMENTS.findsOne : STATEMENTS.scores);
    return [{ from, to: made[index + 1], standing: itemAt(standings, index), otherNumbers: [pot], explain, culprit }];
  });
  const fault = faultInLength(game, standings, labels);
  return { play, names, labels, checkpoints, winners: standings.at(-1)?.winnerIds ?? [], fault };
}

/** Nothing if the game ended just when the rulebook ends it, or at the roll that would win if it were held. */
function faultInLength(game: PigPlay, standings: Standing[], names: (string | Message)[]): GameVerdict | undefined {
  const { setup, play, made, moves, surprise, pending } = game;
  const { players, goal } = setup;
  const at = made.at(-1)?.site;
  if (surprise === 'roll after a 1') return rollsAfterOne(game);
  // What a program prints before it hangs is lost, so this is of a stage at which no score is blamed.
  if (surprise === 'no end') return wrong('outcome', say('pig.hangs'), { play, at, expected: say('expected.end') });
  if (surprise === 'refusal') return unclear('settings', say('pig.rollRefused'), { play });
  if (!surprise && made.length >= moves.length - 1 && (pending ?? standings.at(-1)?.finished)) return undefined;
  if (surprise === 'roll after the end') {
    const { winnerIds, scores } = itemAt(standings, standings.length - 1);
    const [name, score] = [nameAt(names, itemAt(winnerIds, 0)), Math.max(...scores)];
    const suspects = [score === goal ? passingOf(goal) : new RegExp(`\\b${goal}\\b`)];
    const expected = say('expected.winAtOnce', { name, goal });
    return wrong('rules', say('pig.goesOn', { name, score }), { play, at, suspects, expected });
  }

  const done = moves.slice(0, made.length);
  // Within two rounds, it may be the roll of a computer that the grader has not told from the players.
  const mayBeComputer = surprise === 'unasked roll' && done.filter(endsTurn).length < 2 * players;
  if (mayBeComputer) return unclear('settings', say('pig.rollsUnasked'), { play });
  const { scores, currentPlayerId } = itemAt(standings, Math.max(0, made.length - 1));
  if (surprise === 'unasked roll') {
    const message = say('pig.noChoiceAfter', { name: nameAt(names, currentPlayerId ?? 0), face: Number(done.at(-1)) });
    return wrong('rules', message, { play, at, suspects: [STATEMENTS.compares], expected: say('expected.choice') });
  }
  const standing = scores.map((score, seat) => say('pig.standing', { name: nameAt(names, seat), score }));
  const pot = potAfter(done);
  const message = sequence(say('pig.endsEarly', { standing }), pot > 0 && say('pig.pot', { pot }));
  return wrong('rules', message, { play, at, expected: say('expected.goal', { goal }) });
}

function endsTurn(move?: Move): boolean {
  return move === 'hold' || move === 1;
}

function potAfter(moves: readonly Move[]): number {
  return sumOf(moves.slice(moves.findLastIndex(endsTurn) + 1).map(Number));
}

/** A single player is seldom called by name, and what the computer is called is not known. */
function namesOf(game: PigPlay): { names: string[]; labels: (string | Message)[] } {
  const { players, computer } = game.setup;
  const known = namesInOrder(game, computer ? players - 1 : players);
  if (!computer) return { names: known, labels: known };
  const [player, label] = [namesIn(game.play)[0]?.typed ?? say('pig.player'), say('pig.computer')];
  if (players === 2) return { names: [], labels: [player, label] };
  const names = known.length > 0 ? known.toSpliced(computer, 0, 'Computer') : [];
  return { names, labels: range(players).map((seat) => (seat === computer ? label : nameAt(names, seat))) };
}

/** A game that says nothing once it is won. It may only be waiting, unless it has said nothing all along. */
export function silenceIn(match: Match): GameVerdict | undefined {
  const { play, checkpoints, winners } = match;
  const from = play.end.ending === 'finished' ? play.steps.at(-2) : checkpoints[0]?.from;
  const isSilent = [from, checkpoints.at(-1)?.from].every((step) => play.after(step).text.trim() === '');
  return winners.length > 0 && isSilent ? faultInEnding(match, say('winner.neverTold')) : undefined;
}

/** The program may draw who begins, so names are used only where the first turn makes their order plain. */
function namesInOrder({ play, made }: PigPlay, players: number): string[] {
  const names = playerNamesIn(play);
  const opening = play.until(made[0]).questions;
  // Where a question opens each turn, a player before may have passed without rolling.
  const opensTurn = play.after(made[0]).questions.some(({ site }) => site === opening.at(-1)?.site);
  const start = opensTurn ? opening.at(-2) : opening.findLast(({ typed }) => names.includes(typed));
  const firstTurn = play.after(start, made[1]).text;
  const [first = 0, ...others] = names.map((name) => mentions(firstTurn, name));
  if (names.length !== players) return [];
  if (others.every((count) => count <= first)) return names;
  return players === 2 && first === 0 ? names.toReversed() : [];
}
