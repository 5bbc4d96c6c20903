import { itemAt, range } from '../../../rules/lists';
import { PIG_SIDES, pigRules } from '../../../rules/pig/pig';
import { clipped } from '../../../support/words';
import { fieldOf, stepsAfter, variablesAt, type Step } from '../driver/play';
import { figuresIn, mentions } from '../evidence/screen';
import { WORDS } from '../evidence/words';
import { wrong, type Ruling } from '../ruling';
import type { Match } from './moves';

const MAX_QUOTE_LENGTH = 80;

/** Says where a game that is known to be wrong first went so, if a field or the screen has the scores. */
export function firstSlip(match: Match): Ruling | undefined {
  return slipInField(match) ?? slipOnScreen(match);
}

function slipInField({ play, made, moves, states, names }: Match): Ruling | undefined {
  const turnEnds = range(made.length).filter((index) => moves[index] === 'hold' || moves[index] === 1);
  const checks = turnEnds.map((index) => {
    const step: Step = made[index + 1] ?? play.end;
    return { index, step, variables: variablesAt(play, step), scores: pigRules.standing(itemAt(states, index)).scores };
  });
  // A die's value, a counter or an index may equal a small score by chance.
  const outgrowsDie = (variable: string): boolean =>
    checks.some(({ variables }) => Number(variables[variable]) > PIG_SIDES);
  const slips = names.flatMap((name, seat) => {
    const scoring = checks.findIndex(({ scores }) => itemAt(scores, seat) > 0);
    const slipOf = (variable: string): number => {
      const slip = checks.findIndex(({ variables, scores }) => (variables[variable] ?? 0) !== scores[seat]);
      return slip < 0 ? checks.length : slip;
    };
    const [variable = ''] = Object.keys(checks[scoring]?.variables ?? {})
      .filter((each) => outgrowsDie(each) && !WORDS.potVariable.test(each.split('.').at(-1) ?? ''))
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

/** A line that names the player and has the score after the first hold is expected to have it after the others. */
function slipOnScreen({ play, made, moves, states, names }: Match): Ruling | undefined {
  const [first, ...later] = range(made.length)
    .filter((index) => moves[index] === 'hold')
    .map((index) => {
      const { turn, pot } = itemAt(states, index - 1);
      const name = itemAt(names, turn);
      const until = made[index + 1] ?? play.end;
      const figures = figuresIn(stepsAfter(play, made[index], until)).filter(({ line }) => mentions(line, name) > 0);
      return { index, name, pot, until, figures, due: itemAt(itemAt(states, index).players, turn).score };
    });
  const slots = first?.figures.filter(({ value }) => value === first.due).map(({ slot }) => slot) ?? [];
  for (const { index, name, pot, until, figures, due } of later) {
    const shown = figures.find(({ slot, value }) => slots.includes(slot) && value !== pot);
    if (!shown || figures.some(({ value }) => value === due)) continue;
    const line = clipped(shown.line, MAX_QUOTE_LENGTH);
    const message = `After holding a pot of ${pot}, ${name} should have ${due} points, but the program prints "${line}".`;
    return wrong('rules', message, { play, until, at: made[index]?.site, expected: `${name} has ${due} points.` });
  }
  return undefined;
}
