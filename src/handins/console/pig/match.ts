import { DEFAULTS } from '../../../rules/defaults';
import { itemAt, range } from '../../../rules/lists';
import { pigRules, type PigState } from '../../../rules/pig/pig';
import { fieldOf, stepsAfter, variablesAt, type Step } from '../driver/play';
import { playerNamesIn } from '../evidence/names';
import { replay } from '../evidence/replay';
import { linesOf, mentions, templateOf } from '../evidence/screen';
import { WORDS } from '../evidence/words';
import { unsure, wrong, type Ruling } from '../ruling';
import type { Move, PigPlay } from './moves';

/** A scripted game as the program played it, beside the rulebook's state after each move. */
export interface Match extends PigPlay {
  readonly moves: readonly Move[];
  readonly states: readonly PigState[];
  /** In the order of play. */
  readonly names: readonly string[];
}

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
  if (surprise === 'unasked roll')
    return unsure('settings', 'The die is rolled again without a question, as for a computer player.', { play });
  if (surprise === 'refusal') return unsure('settings', 'The answer for rolling is not always taken.', { play });
  if (surprise === undefined && made.length >= moves.length - 1) return faultInWinner(match);

  const at = made.findLast((step) => step.type === 'question')?.site;
  const slip = firstSlip(match);
  if (slip) return slip;
  const { players, turn, pot } = itemAt(states, surprise ? states.length - 1 : made.length - 1);
  if (surprise) {
    const message = `${itemAt(names, turn)} has ${itemAt(players, turn).score} points, but the game goes on.`;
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

/** Says where a game that is known to be wrong first went so, if a field holds the scores. */
function firstSlip({ play, made, moves, states, names }: Match): Ruling | undefined {
  const turnEnds = range(made.length).filter((index) => moves[index] === 'hold' || moves[index] === 1);
  const checks = turnEnds.map((index) => {
    const step: Step = made[index + 1] ?? play.end;
    return { index, step, variables: variablesAt(play, step), scores: pigRules.standing(itemAt(states, index)).scores };
  });
  const slips = names.flatMap((name, seat) => {
    const scoring = checks.findIndex(({ scores }) => itemAt(scores, seat) > 0);
    const slipOf = (variable: string): number => {
      const slip = checks.findIndex(({ variables, scores }) => (variables[variable] ?? 0) !== scores[seat]);
      return slip < 0 ? checks.length : slip;
    };
    const [variable = ''] = Object.keys(checks[scoring]?.variables ?? {})
      .filter((each) => !WORDS.potVariable.test(each.split('.').at(-1) ?? ''))
      .sort((a, b) => slipOf(b) - slipOf(a));
    const check = checks[slipOf(variable)];
    return check && slipOf(variable) > scoring + 1 ? { name, variable, check, due: itemAt(check.scores, seat) } : [];
  });
  const [slip] = slips.sort((a, b) => a.check.index - b.check.index);
  if (!slip) return undefined;
  const { name, variable, check, due } = slip;
  const mover = itemAt(names, states[check.index - 1]?.turn ?? 0);
  const event = moves[check.index] === 1 ? `a 1 in ${mover}'s turn` : `a hold in ${mover}'s turn`;
  const message = `After ${event}, ${name} should have ${due} points, but ${fieldOf(variable)} is ${check.variables[variable]}.`;
  return wrong('rules', message, {
    play,
    until: check.step,
    at: made[check.index]?.site,
    expected: `${name} has ${due} points.`,
  });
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

/** The program may draw who begins, so names are used only if they come up in the order that they were given. */
function namesOf({ play, made }: PigPlay, players: number): string[] {
  const names = playerNamesIn(play);
  const lastQuestion = stepsAfter(play, undefined, made[0]).findLast(
    (step) => step.type === 'question' && names.includes(step.typed),
  );
  const firstTurn = linesOf(stepsAfter(play, lastQuestion, made[1]));
  const counts = names.map((name) => mentions(firstTurn.join('\n'), name));
  const isInOrder = names.length === players && counts.every((count) => count <= itemAt(counts, 0));
  return isInOrder ? names : range(players).map((seat) => `Seat ${seat + 1}`);
}
