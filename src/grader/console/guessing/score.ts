import { diceGameRules } from '../../../rules/dice/diceGame';
import { itemAt } from '../../../rules/lists';
import { counted } from '../../../support/words';
import { fieldOf, stepsAfter, variablesAt, type Play, type Question, type Roll, type Step } from '../driver/play';
import { replay } from '../evidence/replay';
import { figuresIn, linesOf } from '../evidence/screen';
import { WORDS } from '../evidence/words';
import { right, unsure, wrong, type Ruling } from '../ruling';

export interface Round {
  readonly guess: number;
  readonly roll: number;
}

export interface GuessedGame {
  readonly play: Play;
  readonly rounds: readonly Round[];
  readonly ends: readonly (Question | Roll)[];
}

/** What a variable or a place on the screen had after one round, and what the score was then. */
interface Reading {
  readonly game: GuessedGame;
  readonly round: number;
  readonly value: number;
  readonly due: number;
  readonly until: Step;
}

/** Anything that may be the score. */
interface Tally {
  readonly isPrinted: boolean;
  readonly label: string;
  readonly readings: Reading[];
}

/** Looks for a number that follows the rulebook's score through games with none, some and all guesses right. */
export function judgeScore(games: readonly GuessedGame[], sides: number): Ruling {
  const [none, some] = [itemAt(games, 0), itemAt(games, 1)];
  const tallies = talliesOf(games, sides);
  const last = ({ readings }: Tally, game: GuessedGame): Reading | undefined =>
    readings.findLast((reading) => reading.game === game && reading.round === game.rounds.length - 1);
  const isRight = ({ readings }: Tally): boolean => readings.every(({ value, due }) => value === due);
  const moves = (tally: Tally): boolean =>
    last(tally, some) !== undefined && last(tally, some)?.value !== last(tally, none)?.value;
  // A message for each result, as "Only 0 right" and "Well done, 4", makes a slot of each.
  const following = tallies.filter(
    (tally) =>
      isRight(tally) &&
      tally.readings.some(({ game, due }) => game === some && due > Number(some.rounds.length > 3)) &&
      (moves(tally) || varies(tally, some)),
  );
  const straying = tallies.filter((tally) => !isRight(tally) && !isOtherMeasure(tally));
  const suspects = straying.filter(({ label }) => WORDS.score.test(label));

  const isOfHits = (tally: Tally): boolean => varies(tally, some) && !tally.readings.some(({ game }) => game === none);

  if (following.length > 0) {
    const isShown = following.some(({ isPrinted }) => isPrinted);
    const rival = suspects.find(
      (tally) => tally.isPrinted && last(tally, some)?.value !== last(tally, some)?.due && (moves(tally) || !isShown),
    );
    if (rival)
      return unsure('rules', `The right guesses are counted, but "${rival.label}" shows another number.`, {
        play: some.play,
      });
    const message = 'The score follows the guesses, in games with none, some and all of them right.';
    return right(message, { 'score-not-shown': !isShown && 'The score is kept, but never shown.' });
  }

  const culprit = [
    ...suspects.filter(moves),
    ...straying.filter(isOfHits),
    ...suspects.filter((tally) => !tally.isPrinted),
    ...straying.filter(moves),
  ][0];
  const fault = culprit?.readings.find(({ value, due }) => value !== due);
  const ending = (game: GuessedGame): string => linesOf(stepsAfter(game.play, game.ends.at(-1))).join();
  const isToldInWords = ending(some) !== ending(none) && !straying.some(moves);
  if (isToldInWords && !fault?.value)
    return unsure('rules', 'The result is told without a number.', { play: some.play });
  if (culprit && fault) return faultAt(fault, culprit);
  return wrong('rules', 'Right guesses give no points: the game ends just as it does when all are wrong.', {
    play: some.play,
    at: some.ends[0]?.site,
    expected: `The score is ${some.rounds.filter(({ guess, roll }) => guess === roll).length}.`,
  });
}

function faultAt({ game, round, value, due, until }: Reading, { isPrinted, label }: Tally): Ruling {
  const rightOnes = counted(due, 'right guess', 'right guesses');
  const where = isPrinted ? 'the program shows the score' : `${label} is`;
  const message = `After ${counted(round + 1, 'round')} with ${rightOnes}, ${where} ${value}. A right guess gives one point, and a wrong one none.`;
  return wrong('rules', message, {
    play: game.play,
    until,
    at: game.ends[round]?.site,
    expected: `The score is ${due}.`,
  });
}

function varies({ readings }: Tally, game: GuessedGame): boolean {
  return new Set(readings.filter((reading) => reading.game === game).map(({ value }) => value)).size > 1;
}

/** The misses, the share of right guesses, the rounds or the sides, which a line about the score may hold too. */
function isOtherMeasure({ readings, isPrinted, label }: Tally): boolean {
  const measures: ((reading: Reading) => number)[] = [
    ({ round, due }) => round + 1 - due,
    ({ round, due }) => (100 * due) / (round + 1),
    ({ round, due }) => due / (round + 1),
    ({ game, round }) => itemAt(game.rounds, round).roll,
    ({ game, round }) => itemAt(game.rounds, round).guess,
  ];
  const countsRounds =
    isPrinted &&
    (label.match(/\d+/g) ?? []).length > 1 &&
    readings.every(({ value, game, round }) => [game.rounds.length, round + 1, round + 2].includes(value));
  const isMisses = readings.every(({ value, round, due }) => value === round + 1 - due);
  // A score that goes up on a wrong guess is a fault, not a count of misses.
  if (isMisses && !isPrinted) return false;
  return (
    countsRounds ||
    measures.some((measure) => readings.every((reading) => Math.abs(reading.value - measure(reading)) < 0.51))
  );
}

function talliesOf(games: readonly GuessedGame[], sides: number): Tally[] {
  const tallies = new Map<string, Tally>();
  const add = (key: string, tally: Omit<Tally, 'readings'>, reading: Reading): void => {
    tallies.set(key, { ...tally, ...tallies.get(key), readings: [...(tallies.get(key)?.readings ?? []), reading] });
  };
  for (const game of games) {
    const { play, rounds, ends } = game;
    const actions = rounds.map(({ guess }) => ({ type: 'guess' as const, guess }));
    const setup = { names: [''], rounds: rounds.length, sides };
    const states = replay(
      diceGameRules,
      setup,
      actions,
      rounds.map(({ roll }) => roll),
    );
    states.forEach(({ state }, round) => {
      const due = itemAt(diceGameRules.standing(state).scores, 0);
      const steps = stepsAfter(play, ends[round], ends[round + 1]);
      const figures = steps.flatMap((step) => figuresIn([step]).map((figure) => ({ ...figure, step })));
      figures.forEach(({ slot, value, line, step }, index) => {
        // Lines that are only a number look alike, whatever they show.
        const key = `${figures.slice(0, index).filter((other) => other.slot === slot).length} ${slot}`;
        add(key, { isPrinted: true, label: line }, { game, round, value, due, until: step });
      });
      // The score may be given after a pause, and may be cleared for another game.
      const snapshots = steps.map((step) => variablesAt(play, step));
      for (const [variable, value] of Object.entries(snapshots.at(-1) ?? {})) {
        if (typeof value !== 'number') continue;
        const wasDue = round === rounds.length - 1 && value === 0 && snapshots.some((each) => each[variable] === due);
        const until = steps.find((step) => variable in step.changes) ?? itemAt(steps, 0);
        add(
          variable,
          { isPrinted: false, label: fieldOf(variable) },
          { game, round, value: wasDue ? due : value, due, until },
        );
      }
    });
  }
  return [...tallies.values()].sort((a, b) => Number(b.isPrinted) - Number(a.isPrinted));
}
