import { say } from '../../../../messages/message';
import { itemAt, range } from '../../../../rules/lists';
import { follow } from '../../../console/driver/answerPlan';
import type { Question, Site, Stretch } from '../../../console/driver/play';
import { playerNamesIn } from '../../../console/evidence/names';
import { STATEMENTS } from '../../../console/evidence/words';
import type { Interpretation, Setup } from '../../../console/game';
import { wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import { replay, type Checkpoint, type Match } from '../../../console/judging/match';
import { sumOf } from '../faces';

/** How a program's guesses and rolls make up its rounds. */
export interface Layout extends Setup {
  /** Where the guess is asked for. */
  readonly sites: readonly Site[];
  readonly rounds: number;
  readonly sides: number;
  readonly dice: number;
  readonly rollsFirst: boolean;
  /** A round's rolls, of which `dice` count, from the index `firstCounted` on. */
  readonly rollsEach: number;
  readonly firstCounted: number;
}

/** The faces that count, their sum, a wrong guess, and the face of a roll that does not count. */
type Round = { rolls: number[]; sum: number; miss: number; decoy: number };

/** Steps above the lowest face, in an order that no counter has. */
const FACE_ORDER = [2, 4, 0, 5, 1, 3];

/** Some, none and all guesses right. The first two have the same last round, so only the score sets their ends apart. */
export function scriptsFor(layout: Layout): Interpretation['scripts'] {
  const some = (round: number): boolean => round === 0 || (round > 1 && round < layout.rounds - 1);
  return [some, () => false, () => true].map((isRight) => () => playScript(layout, isRight));
}

/** Only faces that the die has and should have are used. */
function roundOf({ faces, sides, dice }: Layout, round: number): Round {
  const lowest = Math.max(1, faces.lowest);
  const count = Math.min(sides, faces.highest) - lowest + 1;
  const rolls = range(dice).map((die) => lowest + (itemAt(FACE_ORDER, (round + die) % FACE_ORDER.length) % count));
  const [sum, least, sums] = [sumOf(rolls), dice * lowest, dice * (count - 1) + 1];
  // Wrong guesses lie next to the roll, above and below it in turns, and the dice could show each.
  const miss = least + ((sum - least + (round % 2 === 0 ? 1 : sums - 1)) % sums);
  // Neither the roll that counts, nor the wrong guess next to it.
  return { rolls, sum, miss, decoy: ((itemAt(rolls, 0) + 1) % faces.highest) + 1 };
}

async function playScript(layout: Layout, isRight: (round: number) => boolean): Promise<Match> {
  const { game, plan, faces, sites, rounds, dice, rollsFirst, rollsEach, firstCounted } = layout;
  const script = range(rounds)
    .map((round) => roundOf(layout, round))
    .map((each, round) => ({ ...each, guess: isRight(round) ? each.sum : each.miss }));
  const roundAfter = (before: Stretch, lag = 0): Round & { guess: number } =>
    itemAt(script, Math.max(0, Math.min(guessesIn(before, sites).length - lag, rounds - 1)));
  const play = await follow(plan, {
    faces,
    answer: (site, before) => (sites.includes(site) ? String(roundAfter(before).guess) : undefined),
    face(index, before) {
      const { rolls, decoy } = roundAfter(before, rollsFirst ? 0 : 1);
      return rolls[(index % rollsEach) - firstCounted] ?? decoy;
    },
  });
  const guesses = guessesIn(play, sites);
  const match = { play, names: playerNamesIn(play), winners: [], checkpoints: [] };
  if (guesses.length !== rounds || play.rolls.length < rounds * dice) {
    const message = say('guess.otherLength', { rounds, guesses: guesses.length, rolls: play.rolls.length });
    const [suspects, expected] = [[{ loopDepth: 0 }], say('expected.rounds', { rounds })];
    return { ...match, fault: wrong('settings', message, { play, at: sites.at(-1), suspects, expected }) };
  }

  const actions = script.map(({ guess }) => ({ type: 'guess', guess }));
  const rolls = script.flatMap((round) => round.rolls);
  const standings = replay(game.rulebook, { rounds, dice, sides: faces.highest }, actions, rolls);
  const ends = guesses.map((guess) => (rollsFirst ? guess : (play.after(guess).rolls[0] ?? guess)));
  const checkpoints = standings.map((standing, round): Checkpoint => {
    const [played, score, { guess, sum }] = [round + 1, itemAt(standing.scores, 0), itemAt(script, round)];
    const otherNumbers = [played - score, score / played, (100 * score) / played, guess, sum];
    const due = say('guess.scoreDue', { rounds: played, score });
    // A hit that is taken for a miss, or the other way round, is the comparison's doing.
    const culprit = (excess: number): RegExp =>
      STATEMENTS[excess === (isRight(round) ? -1 : 1) ? 'compares' : 'scores'];
    return { standing, from: itemAt(ends, round), to: ends[round + 1], otherNumbers, explain: () => due, culprit };
  });
  return { ...match, checkpoints };
}

export function guessesIn({ questions }: Stretch, sites: readonly Site[]): Question[] {
  return questions.filter(({ site }) => sites.includes(site));
}

/** The screen must not give the roll away before the guess, nor show another than the one that counts. */
export function faultInShownRolls(matches: readonly Match[], layout: Layout): GameVerdict | undefined {
  const { play, checkpoints } = itemAt(matches, matches.length - 1);
  const sums = checkpoints.map((_, round) => roundOf(layout, round).sum);
  const show = (stretches: Stretch[], values: number[]): boolean =>
    stretches.every((each, round) => each.prints(itemAt(values, round)));
  const beforeGuesses = checkpoints.map(({ from }) => play.until(from).afterLastRoll);
  if (layout.rollsFirst && new Set(sums).size > 2 && show(beforeGuesses, sums)) {
    const where = { until: checkpoints[0]?.from, at: play.rolls[0]?.site, suspects: [STATEMENTS.prints] };
    return wrong('outcome', say('guess.rollShownFirst'), { play, ...where, expected: say('expected.guessFirst') });
  }

  const results = checkpoints.map(({ from, to }) => play.after(from, to));
  const decoys = checkpoints.map((_, round) => roundOf(layout, round).decoy);
  if (layout.rollsEach === layout.dice || show(results, sums) || !show(results, decoys)) return undefined;
  const where = { until: checkpoints[1]?.from, at: play.rolls.at(-1)?.site };
  return wrong('outcome', say('guess.otherRollShown'), { play, ...where, expected: say('expected.shownRoll') });
}
