import { DEFAULTS } from '../../../rules/defaults';
import { itemAt, range } from '../../../rules/lists';
import { pigRules } from '../../../rules/pig/pig';
import { stepsAfter, type Step } from '../driver/play';
import { playerNamesIn } from '../evidence/names';
import { replay } from '../evidence/replay';
import { linesOf, mentions, templateOf, textOf } from '../evidence/screen';
import { WORDS } from '../evidence/words';
import { unsure, wrong, type Ruling } from '../ruling';
import type { Match, Move, PigPlay } from './moves';
import { firstSlip } from './slips';

export function matchOf(played: PigPlay, moves: readonly Move[], players: number): Match {
  const actions = moves.map((move) => ({ type: move === 'hold' ? move : ('roll' as const) }));
  const names = namesOf(played, players);
  const rolls = moves.filter((move) => move !== 'hold');
  const states = replay(pigRules, { names, goal: DEFAULTS.goal }, actions, rolls).map(({ state }) => state);
  return { ...played, moves, states, names };
}

/** Nothing if the game ended just when the rulebook ends it. */
export function faultIn(match: Match): Ruling | undefined {
  const { play, made, moves, states, names, surprise } = match;
  if (surprise === 'unasked roll') return ruleOnUnaskedRoll(match);
  if (surprise === 'refusal') return unsure('settings', 'The answer for rolling is not always taken.', { play });
  if (surprise === undefined && made.length >= moves.length - 1) return faultInWinner(match);

  const at = made.findLast((step) => step.type === 'question')?.site;
  const slip = firstSlip(match);
  if (slip) return slip;
  const { players, turn, pot } = itemAt(states, surprise ? states.length - 1 : made.length - 1);
  if (surprise) {
    const message = `By the handout ${itemAt(names, turn)} has ${itemAt(players, turn).score} points, but the game goes on with another roll.`;
    return wrong('rules', message, {
      play,
      at,
      expected: `${itemAt(names, turn)} wins at once, with ${DEFAULTS.goal} or more.`,
    });
  }
  const scores = players.map(({ name, score }) => `${name} has ${score}`).join(', ');
  const message = `The game ends too early: by the handout ${scores}${pot > 0 ? `, and the pot is ${pot}` : ''}.`;
  return wrong('rules', message, {
    play,
    at,
    expected: `The game goes on until a player has ${DEFAULTS.goal} or more.`,
  });
}

/** A computer player would have shown itself within two rounds. */
function ruleOnUnaskedRoll(match: Match): Ruling {
  const { play, made, moves, states, names } = match;
  const turnCount = moves.slice(0, made.length).filter((move) => move === 'hold' || move === 1).length;
  if (turnCount < 2 * names.length)
    return unsure('settings', 'The die is rolled again without a question, as for a computer player.', { play });
  const name = itemAt(names, itemAt(states, made.length - 1).turn);
  const message = `${name} rolls a ${moves[made.length - 1]}, but the die is rolled again without a question.`;
  const expected = `${name} chooses to roll on or to hold.`;
  return firstSlip(match) ?? wrong('rules', message, { play, at: made.at(-1)?.site, expected });
}

/** Only a line that is printed at the end alone, and speaks of winning, is held against the program. */
function faultInWinner({ play, made, states, names }: Match): Ruling | undefined {
  const winner = itemAt(names, itemAt(states, states.length - 1).turn);
  const earlier = new Set(linesOf(stepsAfter(play, undefined, made.at(-1))).map(templateOf));
  const verdicts = linesOf(stepsAfter(play, made.at(-1))).filter(
    (line) => WORDS.wins.test(line) && !earlier.has(templateOf(line)),
  );
  const named = names.filter((name) => verdicts.some((line) => mentions(line, name) > 0));
  if (named.length === 0 || named.includes(winner)) return undefined;
  return wrong('rules', `${winner} reaches the goal, but ${named[0]} is named as the winner.`, {
    play,
    expected: `${winner} wins.`,
  });
}

/** The program may draw who begins, so names are used only where their order is plain. */
function namesOf(played: PigPlay, players: number): string[] {
  const names = playerNamesIn(played.play);
  const firstTurn = textOf(firstTurnOf(played, names));
  const [first = 0, ...others] = names.map((name) => mentions(firstTurn, name));
  if (names.length === players && others.every((count) => count <= first)) return names;
  const secondBegins = players === 2 && names.length === 2 && first === 0;
  return secondBegins ? names.toReversed() : range(players).map((seat) => `Seat ${seat + 1}`);
}

/** From the question that opens a turn, if there is one: a player before may have passed without rolling. */
function firstTurnOf({ play, made }: PigPlay, names: readonly string[]): Step[] {
  const opening = stepsAfter(play, undefined, made[0]).filter((step) => step.type === 'question');
  const last = opening.at(-1);
  const opensTurn =
    last && stepsAfter(play, made[0]).some((step) => step.type === 'question' && step.site === last.site);
  const from = opensTurn ? opening.at(-2) : opening.findLast(({ typed }) => names.includes(typed));
  return stepsAfter(play, from, made[1]);
}
