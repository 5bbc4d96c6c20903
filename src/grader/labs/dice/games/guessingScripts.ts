import { say } from '../../../../messages/message';
import { itemAt, range } from '../../../../rules/lists';
import { follow, type AnswerPlan } from '../../../console/driver/answerPlan';
import type { Faces } from '../../../console/driver/dice';
import {
  questionsAmong,
  stepsAfter,
  type Question,
  type Roll,
  type Site,
  type Step,
} from '../../../console/driver/play';
import { playerNamesIn } from '../../../console/evidence/names';
import { figuresIn } from '../../../console/evidence/screen';
import { STATEMENTS } from '../../../console/evidence/words';
import { wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import type { Checkpoint, Match, Script } from '../../../console/judging/match';
import { sumOf } from '../faces';

/** How a program's guesses and rolls make up its rounds. */
export interface Layout {
  readonly plan: AnswerPlan;
  readonly faces: Faces;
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

/** Steps above the lowest face, in an order that no counter has. */
const FACE_ORDER = [2, 4, 0, 5, 1, 3];

/** Some, none and all guesses right. The first two have the same last round, so only the score sets their ends apart. */
export function scriptsFor(layout: Layout): Script[] {
  const some = (round: number): boolean => round === 0 || (round > 1 && round < layout.rounds - 1);
  return [some, () => false, () => true].map((isRight) => scriptOf(layout, isRight));
}

function scriptOf(layout: Layout, isRight: (round: number) => boolean): Script {
  const { plan, faces, sites, rounds, dice, rollsFirst, rollsEach, firstCounted } = layout;
  const rolls = range(rounds).map((round) => rollsIn(round, layout));
  const typed = rolls.map((each, round) => (isRight(round) ? sumOf(each) : missIn(round, layout)));
  const roundAfter = (before: readonly Step[], lag = 0): number =>
    Math.max(0, Math.min(guessesIn(before, sites).length - lag, rounds - 1));
  return async (replay) => {
    const play = await follow(plan, {
      faces,
      answer: (site, before) => (sites.includes(site) ? String(typed[roundAfter(before)]) : undefined),
      face(index, before) {
        const counted = itemAt(rolls, roundAfter(before, rollsFirst ? 0 : 1));
        return counted[(index % rollsEach) - firstCounted] ?? decoyFor(itemAt(counted, 0), layout);
      },
    });
    const guesses = guessesIn(play.steps, sites);
    const match = { play, names: playerNamesIn(play), winners: [], checkpoints: [] };
    if (guesses.length !== rounds || play.rolls.length < rounds * dice) {
      const message = say('guess.otherLength', { rounds, guesses: guesses.length, rolls: play.rolls.length });
      const expected = say('expected.rounds', { rounds });
      return {
        ...match,
        fault: wrong('settings', message, { play, at: sites.at(-1), suspects: [{ loopDepth: 0 }], expected }),
      };
    }

    const actions = typed.map((guess) => ({ type: 'guess', guess }));
    const ends = guesses.map((guess) => (rollsFirst ? guess : (rollAmong(stepsAfter(play, guess)) ?? guess)));
    const checkpoints = replay(actions, rolls.flat()).map((standing, round): Checkpoint => {
      const [played, score] = [round + 1, itemAt(standing.scores, 0)];
      const share = score / played;
      const otherNumbers = [played - score, share, 100 * share, itemAt(typed, round), sumOf(rolls[round])];
      const due = say('guess.scoreDue', { rounds: played, score });
      // A hit that is taken for a miss, or the other way round, is the comparison's doing.
      const culprit = (excess: number): RegExp =>
        excess === (isRight(round) ? -1 : 1) ? STATEMENTS.compares : STATEMENTS.scores;
      return { standing, from: itemAt(ends, round), to: ends[round + 1], otherNumbers, explain: () => due, culprit };
    });
    return { ...match, checkpoints };
  };
}

function rollsIn(round: number, layout: Layout): number[] {
  const { lowest, count } = facesToUse(layout);
  return range(layout.dice).map((die) => lowest + (itemAt(FACE_ORDER, (round + die) % FACE_ORDER.length) % count));
}

/** Wrong guesses lie next to the roll, above and below it in turns, and the dice could show each. */
function missIn(round: number, layout: Layout): number {
  const { lowest, count } = facesToUse(layout);
  const [least, sums] = [layout.dice * lowest, layout.dice * (count - 1) + 1];
  return least + ((sumOf(rollsIn(round, layout)) - least + (round % 2 === 0 ? 1 : sums - 1)) % sums);
}

/** Those that the die has and should have. */
function facesToUse({ faces, sides }: Layout): { lowest: number; count: number } {
  const lowest = Math.max(1, faces.lowest);
  return { lowest, count: Math.min(sides, faces.highest) - lowest + 1 };
}

/** For a roll that does not count: neither the one that does, nor the wrong guess next to it. */
function decoyFor(roll: number, { faces }: Layout): number {
  return ((roll + 1) % faces.highest) + 1;
}

function rollAmong(steps: readonly Step[]): Roll | undefined {
  return steps.find((step) => step.type === 'roll');
}

export function guessesIn(steps: readonly Step[], sites: readonly Site[]): Question[] {
  return questionsAmong(steps).filter(({ site }) => sites.includes(site));
}

/** The screen must not give the roll away before the guess, nor show another than the one that counts. */
export function faultInShownRolls(matches: readonly Match[], layout: Layout): GameVerdict | undefined {
  const { play, checkpoints } = itemAt(matches, matches.length - 1);
  const rolled = checkpoints.map((_, round) => sumOf(rollsIn(round, layout)));
  const shows = (values: readonly number[], stepsOf: (checkpoint: Checkpoint) => Step[]): boolean =>
    checkpoints.every((each, round) => figuresIn(stepsOf(each)).some(({ value }) => value === values[round]));
  const sinceRoll = ({ from }: Checkpoint): Step[] =>
    stepsAfter(play, rollAmong(stepsAfter(play, undefined, from).reverse()), from);
  if (layout.rollsFirst && new Set(rolled).size > 2 && shows(rolled, sinceRoll)) {
    const suspects = [{ statement: STATEMENTS.prints }];
    const evidence = {
      play,
      until: checkpoints[0]?.from,
      at: play.rolls[0]?.site,
      suspects,
      expected: say('expected.guessFirst'),
    };
    return wrong('outcome', say('guess.rollShownFirst'), evidence);
  }

  const after = ({ from, to }: Checkpoint): Step[] => stepsAfter(play, from, to);
  const decoys = rolled.map((roll) => decoyFor(roll, layout));
  if (layout.rollsEach === layout.dice || shows(rolled, after) || !shows(decoys, after)) return undefined;
  const until = checkpoints[1]?.from;
  return wrong('outcome', say('guess.otherRollShown'), {
    play,
    until,
    at: play.rolls.at(-1)?.site,
    expected: say('expected.shownRoll'),
  });
}
