import { itemAt, range } from '../../../rules/lists';
import { counted } from '../../../support/words';
import type { Faces } from '../driver/dice';
import { askedAt, type Play, type Question, type Roll, type Site } from '../driver/play';
import { follow, type Route } from '../driver/route';
import { facesIn } from '../evidence/faces';
import { textOf } from '../evidence/screen';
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
  const { rounds, route, guessSites, sample } = table;
  const games: GuessedGame[] = [];
  for (const isRight of PATTERNS) {
    const planned = range(rounds).map((round) => roundOf(table, round, isRight(round, rounds)));
    const play = await playRounds(table, planned);
    const trouble = troubleIn(play, route.session.program) ?? miscountIn(play, guessSites, rounds);
    if (trouble) return trouble;
    games.push({ play, rounds: planned, ends: endsOfRounds(play, table) });
  }
  const ruling = judgeScore(games, table.faces.highest);
  const rollsEach = Math.floor(sample.rolls.length / rounds);
  if (rollsEach === 1 || (ruling.verdict === 'pass' && (await oneRollCounts(table, itemAt(games, 1), rollsEach))))
    return ruling;
  return unsure('rules', `The die is rolled ${rollsEach} times a round.`, { play: itemAt(games, 1).play });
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
      return isDecoy?.(index) ? (roll % faces.highest) + 1 : roll;
    },
  });
}

/** Whether all but the first or the last roll of each round leave no trace. */
async function oneRollCounts(table: Table, { play, rounds }: GuessedGame, rollsEach: number): Promise<boolean> {
  for (const counting of [rollsEach - 1, 0]) {
    const other = await playRounds(table, rounds, (index) => index % rollsEach !== counting);
    if (textOf(other.steps) === textOf(play.steps)) return true;
  }
  return false;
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
