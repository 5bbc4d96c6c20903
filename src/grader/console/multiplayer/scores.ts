import { multiplayerDiceGameRules } from '../../../rules/dice/multiplayerDiceGame';
import { itemAt, listInWords, range } from '../../../rules/lists';
import type { Standing } from '../../../rules/rulebook';
import type { Faces } from '../driver/dice';
import { isNumber } from '../driver/choices';
import { fieldOf, openingOf, sitesOf, stepsAfter, variablesAt, type Play, type Variables } from '../driver/play';
import { playerNamesIn } from '../evidence/names';
import { replay } from '../evidence/replay';
import { figuresIn } from '../evidence/screen';
import { WORDS } from '../evidence/words';
import { unsure, wrong, type Ruling } from '../ruling';
import type { Layout } from './layouts';

/** The digits of pi, which follow no pattern that a wrong layout could share. */
const JUMBLE = '31415926535897932384626433832795028841971693993751058209749445923078164';

export function mixedFace(index: number, { lowest, highest }: Faces): number {
  return highest - (Number(JUMBLE[index % JUMBLE.length]) % (highest - Math.max(1, lowest) + 1));
}

/** By the rulebook, at the end of the play. */
export function standingOf({ rolls }: Play, { players, dice, rounds }: Layout): Standing {
  const setup = { names: range(players.count).map(String), dice: dice.count, rounds: rounds.count, sides: 6 };
  const turns = range(rounds.count).map(() => ({ type: 'takeTurn' as const }));
  const played = replay(
    multiplayerDiceGameRules,
    setup,
    turns,
    rolls.map(({ face }) => Number(face)),
  );
  return multiplayerDiceGameRules.standing(itemAt(played, rounds.count - 1).state);
}

/** Whether one field holds the players' scores at the end, or the last round prints them. */
export function isScoredAs(play: Play, layout: Layout): boolean {
  const { scores } = standingOf(play, layout);
  const holdsAll = (values: readonly number[]): boolean =>
    scores.every((score) => count(values, score) >= count(scores, score));
  const isKept = finalVariables(play).some((variables) => [...byField(variables).values()].some(holdsAll));
  const lastRound = stepsAfter(play, play.rolls.at(-layout.players.count * layout.dice.count));
  return isKept || holdsAll(figuresIn(lastRound).map(({ value }) => value));
}

/** For a game whose scores fit none of the layouts. */
export function ruleOnScores(play: Play, layouts: readonly Layout[]): Ruling {
  const names = playerNamesIn(play);
  const fields = [...byField(finalVariables(play)[0] ?? {})];
  const diceEach = Math.max(...fields.map(([, values]) => values.length)) / names.length;
  const seated = layouts.filter(({ players }) => players.factor && players.count === names.length);
  const layout = seated.find(({ dice }) => dice.count === diceEach) ?? seated[0];
  if (names.length < 2) {
    const expected = 'Several players roll in turn.';
    return layouts.some(({ players }) => players.count === 1) && layouts.every(({ players }) => !players.factor)
      ? wrong('shape', 'The number of players cannot be set.', { play, expected })
      : unsure('shape', 'The grader cannot tell the players apart.', { play });
  }
  const total = sum(play.rolls.map(({ face }) => Number(face)));
  const [field, kept] = fields.find(([name, values]) => WORDS.score.test(name) && values.length >= names.length) ?? [];
  const shown = figuresIn(stepsAfter(play, play.rolls.at(-1))).map(({ value }) => value);
  const hasGuesses = play.questions.slice(openingOf(play).length, -1).some(({ typed }) => isNumber(typed));
  // Scores that stay 0 unseen may be kept in local variables instead.
  const isInUse = hasGuesses || kept?.some((score) => score !== 0 || shown.includes(0));
  if (
    !layout ||
    !kept ||
    !isInUse ||
    sitesOf(play.rolls).length > 1 ||
    fields.some(([, values]) => sum(values) === total)
  ) {
    return unsure('settings', 'The grader cannot tell which rolls make up whose score.', { play });
  }
  const due = standingOf(play, layout).scores.map((score, seat) => `${itemAt(names, seat)} ${score}`);
  const message = `The players are not scored the sum of their dice. The dice show ${total} in all, but ${field} ends as ${listInWords(kept.map(String))}.`;
  return wrong('rules', message, { play, at: play.rolls[0]?.site, expected: `The scores are ${listInWords(due)}.` });
}

/** At each step after the last roll, the latest first: the scores may be given after a pause, or cleared after one. */
function finalVariables(play: Play): Variables[] {
  return stepsAfter(play, play.rolls.at(-1))
    .map((step) => variablesAt(play, step))
    .reverse();
}

function byField(variables: Variables): Map<string, number[]> {
  const fields = new Map<string, number[]>();
  for (const [variable, value] of Object.entries(variables)) {
    if (typeof value === 'number') fields.set(fieldOf(variable), [...(fields.get(fieldOf(variable)) ?? []), value]);
  }
  return fields;
}

function count(values: readonly number[], value: number): number {
  return values.filter((other) => other === value).length;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
