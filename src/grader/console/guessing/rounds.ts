import { itemAt, range } from '../../../rules/lists';
import { counted } from '../../../support/words';
import type { Faces } from '../driver/dice';
import { askedAt, stepsAfter, type Play, type Question, type Roll, type Site } from '../driver/play';
import { follow, type Route } from '../driver/route';
import { facesIn } from '../evidence/faces';
import { figuresIn } from '../evidence/screen';
import { bestOf, unsure, wrong, type Ruling } from '../ruling';
import { troubleIn } from '../trouble';
import { judgeScore, type GuessedGame, type Round } from './score';

export interface GuessingSetup {
  readonly route: Route;
  readonly sample: Play;
  readonly rounds: number;
  readonly sides?: number;
  /** A question for a number without an effect. It may be the first guess, asked apart from the others. */
  readonly spare?: Site;
}

interface Table extends GuessingSetup {
  readonly guessSites: readonly Site[];
  readonly faces: Faces;
  readonly rollsFirst: boolean;
}

/** Which guesses are right. The first two games have the same last round, so their endings differ only by the score. */
const PATTERNS: readonly ((round: number, rounds: number) => boolean)[] = [
  () => false,
  (round, rounds) => round !== 1 && round < rounds - 1,
  () => true,
];

/** Takes the question at `site` for the guess, and plays games with none, some and all guesses right. */
export async function judgeRounds(setup: GuessingSetup, site: Site): Promise<Ruling> {
  const { sample, rounds, sides = 6, spare } = setup;
  const guessSites = spare && askedAt(sample, site).length === rounds - 1 ? [spare, site] : [site];
  const miscount = miscountIn(sample, guessSites, rounds);
  if (miscount) return miscount;

  const faces = facesIn(sample) ?? { lowest: 1, highest: sides };
  const guesses = guessesIn(sample.steps, guessSites);
  const place = (step?: Question | Roll): number => (step ? sample.steps.indexOf(step) : 0);
  const mayRollFirst = place(sample.rolls[0]) < place(guesses[0]);
  const mayRollLast = place(sample.rolls.at(-1)) > place(guesses.at(-1));
  const orders: [boolean, ...boolean[]] = mayRollFirst && mayRollLast ? [false, true] : [mayRollFirst];
  return bestOf(orders, (rollsFirst) => judgeTable({ ...setup, guessSites, faces, rollsFirst }));
}

async function judgeTable(table: Table): Promise<Ruling> {
  const rollsEach = Math.floor(table.sample.rolls.length / table.rounds);
  if (rollsEach === 1) return (await playPatterns(table)).ruling;

  // The others may be a computer's, or never be looked at.
  for (const counting of [0, rollsEach - 1]) {
    const { ruling, games } = await playPatterns(table, (index) => index % rollsEach !== counting);
    const [game] = games;
    if (ruling.verdict !== 'pass' || !game) continue;
    const shows = (faceOf: (roll: number) => number): boolean =>
      isShown(
        game,
        game.rounds.map(({ roll }) => faceOf(roll)),
      );
    if (shows((roll) => roll) || !shows((roll) => decoyFor(roll, table))) return ruling;
    const evidence = { play: itemAt(games, 2).play, expected: 'The guess is compared with the roll that is shown.' };
    return wrong('rules', 'The program shows one roll, and judges the guess by another.', evidence);
  }
  return unsure('rules', `The die is rolled ${rollsEach} times a round.`, { play: table.sample });
}

async function playPatterns(
  table: Table,
  isDecoy?: (index: number) => boolean,
): Promise<{ ruling: Ruling; games: GuessedGame[] }> {
  const { rounds, route, guessSites } = table;
  const games: GuessedGame[] = [];
  for (const isRight of PATTERNS) {
    const planned = range(rounds).map((round) => roundOf(table, round, isRight(round, rounds)));
    const play = await playRounds(table, planned, isDecoy);
    const trouble = troubleIn(play, route.session.program) ?? miscountIn(play, guessSites, rounds);
    if (trouble) return { ruling: trouble, games };
    games.push({ play, rounds: planned, ends: endsOfRounds(play, table) });
  }
  return { ruling: judgeScore(games, table.faces.highest), games };
}

/** Wrong guesses lie both above and below the roll, and all are within the sides. */
function roundOf({ faces, sides = faces.highest }: Table, round: number, isRight: boolean): Round {
  const lowest = Math.max(1, faces.lowest);
  const span = Math.min(sides, faces.highest) - lowest + 1;
  const roll = lowest + (itemAt([2, 4, 0, 5, 1, 3], round % 6) % span);
  const wrongGuess = lowest + ((roll - lowest + (round % 2 === 0 ? 1 : span - 1)) % span);
  return { roll, guess: isRight ? roll : wrongGuess };
}

function playRounds(table: Table, planned: readonly Round[], isDecoy?: (index: number) => boolean): Promise<Play> {
  const { route, guessSites, faces, rollsFirst } = table;
  const roundAt = (index: number): Round => itemAt(planned, Math.max(0, Math.min(index, planned.length - 1)));
  return follow(route, {
    faces,
    answer: (site, before) =>
      guessSites.includes(site) ? String(roundAt(guessesIn(before, guessSites).length).guess) : undefined,
    face(index, before) {
      const { roll } = roundAt(guessesIn(before, guessSites).length - Number(!rollsFirst));
      return isDecoy?.(index) ? decoyFor(roll, table) : roll;
    },
  });
}

/** Neither the roll that counts, nor the wrong guess next to it. */
function decoyFor(roll: number, { faces }: Table): number {
  return ((roll + 1) % faces.highest) + 1;
}

function isShown({ play, ends }: GuessedGame, faces: readonly number[]): boolean {
  return faces.every((face, round) =>
    figuresIn(stepsAfter(play, ends[round], ends[round + 1])).some(({ value }) => value === face),
  );
}

function miscountIn(play: Play, guessSites: readonly Site[], rounds: number): Ruling | undefined {
  const guesses = guessesIn(play.steps, guessSites).length;
  const rolls = play.rolls.length;
  if (guesses === rounds && rolls >= rounds) return undefined;
  const message = `${rounds} rounds were asked for, but the game had ${counted(guesses, 'guess', 'guesses')} and ${counted(rolls, 'roll')}.`;
  return wrong('settings', message, {
    play,
    at: guessSites.at(-1),
    expected: `${rounds} rounds, each with a guess and its own roll.`,
  });
}

function guessesIn(steps: Play['steps'], guessSites: readonly Site[]): Question[] {
  return steps.filter((step) => step.type === 'question').filter(({ site }) => guessSites.includes(site));
}

/** The steps after which each round can be scored. */
function endsOfRounds({ steps }: Play, { guessSites, rollsFirst }: Table): (Question | Roll)[] {
  return guessesIn(steps, guessSites).map(
    (guess) =>
      (rollsFirst ? undefined : steps.slice(steps.indexOf(guess)).find((step) => step.type === 'roll')) ?? guess,
  );
}
