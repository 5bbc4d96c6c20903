// Pig against a computer, whose choices are observed and never judged.
import { say } from '../../../../messages/message';
import { answererFor } from '../../../console/driver/answerPlan';
import type { Exchange, Prompt, RollRequest } from '../../../console/driver/play';
import { questionsAmong, stepsAfter } from '../../../console/driver/play';
import { LEAVE, type Stop } from '../../../console/driver/session';
import { mentions } from '../../../console/evidence/screen';
import { NAMES, WORDS } from '../../../console/evidence/words';
import { unclear, wrong, type GameVerdict } from '../../../console/judging/gameVerdict';
import type { Match } from '../../../console/judging/match';
import { firstWrong, firstWrongScore, tracksOf, type Track } from '../../../console/judging/scores';
import { lastWordsOf } from '../../../console/judging/winners';
import { sumOf } from '../faces';
import { likelyAnswer, openingFaceAfter } from './pigDriver';
import type { Controls, Move, PigPlay, PigSetup } from './pigDriver';

/** Nobody knows whose a roll is until the next question, so all rolls are alike. The usual goals are multiples of it. */
const FACE = 5;
/** In its turns after the first, the computer loses enough pots for the game to end early if it kept them. */
const LAST_LOST_TURN = 7;

interface Rolled {
  /** Among the play's steps. */
  readonly index: number;
  readonly face: number;
}

/** The player holds after one roll in each turn, and the computer runs for the goal. `example` is an earlier game. */
export async function watchComputer(setup: PigSetup, controls: Controls, example: PigPlay): Promise<PigPlay> {
  const { plan, faces, goal, setupSites } = setup;
  const { choiceSites } = example;
  const opening = questionsAmong(stepsAfter(example.play, undefined, example.made[0]));
  const asksFirst = opening.some(({ site }) => choiceSites.includes(site));
  const answerer = answererFor(plan);
  const moves: Move[] = [];
  const made: number[] = [];
  /** Since the player last held. */
  let rolls: Rolled[] = [];
  let [turn, score] = [0, 0];
  let [rollsOn, isPlayerRolling] = [false, false];
  let ending: Pick<PigPlay, 'surprise' | 'pending'> | undefined;

  const leave = (how: typeof ending): Stop => {
    ending = how;
    return LEAVE;
  };
  const potOf = (each: readonly Rolled[]): number => sumOf(each.map(({ face }) => face));

  /** A turn that ends without a 1 was held, at the step `heldAt` or else with its last roll. */
  function record(own: readonly Rolled[], heldAt = own.at(-1)?.index): boolean {
    moves.push(...own.map(({ face }) => face));
    made.push(...own.map(({ index }) => index));
    if (heldAt === undefined || moves.at(-1) === 1) return false;
    moves.push('hold');
    made.push(heldAt);
    return true;
  }

  function roll(_: RollRequest, before: readonly Exchange[]): number {
    const opener = openingFaceAfter(before, setup);
    if (opener !== undefined) return opener;
    const isLosing = rollsOn && turn <= LAST_LOST_TURN && rolls.length === 1;
    const neverHolds = rolls.length === Math.ceil(goal / FACE) + 2;
    const face = !isPlayerRolling && (isLosing || neverHolds) ? 1 : FACE;
    rolls.push({ index: before.length, face });
    return face;
  }

  function answer(prompt: Prompt, before: readonly Exchange[]): string | Stop {
    if (choiceSites.includes(prompt.site)) {
      isPlayerRolling = asksFirst && !isPlayerRolling;
      return isPlayerRolling ? controls.roll : hold(prompt, before.length);
    }
    if (turn === 0 && rolls.length === 0) return answerer.answer(prompt, before);
    const isNew = !before.some(({ site }) => site === prompt.site);
    if (setupSites.includes(prompt.site) || (isNew && score + potOf(rolls) >= goal)) return LEAVE;
    return likelyAnswer(setup, controls, prompt, before, made[0]) ?? answerer.answer(prompt, before);
  }

  /** The last roll was the player's, and those before it the computer's. */
  function hold(prompt: Prompt, index: number): string | Stop {
    const [computers, players] = [rolls.slice(0, -1), rolls.slice(-1)];
    const hasStrayOne = rolls.some(({ face }, at) => face === 1 && at !== computers.length - 1);
    if (hasStrayOne || players.length === 0 || turn > 0 !== computers.length > 0) {
      moves.length = made.length = 0;
      return leave({ surprise: 'unasked roll' });
    }
    if (record(computers)) score += potOf(computers);
    if (score >= goal) return leave({ surprise: 'roll after the end' });
    // Against a timid computer the player would win, which other games have shown.
    if ((turn + 2) * FACE >= goal) return leave({ pending: prompt });
    record(players, index);
    if (turn === 1) rollsOn = computers.length > 1;
    [turn, rolls] = [turn + 1, []];
    return controls.hold;
  }

  const play = await plan.session.play({ isRoll: plan.isRoll, faces, roll, answer });
  if (!ending) record(rolls);
  const steps = made.flatMap((index) => play.steps[index] ?? []).filter((step) => step.type !== 'end');
  return { play, moves, made: steps, ...ending, choiceSites, otherPrompts: [] };
}

/** A few points too many need not end the game early. They show in a number that stays just above the score. */
export function surplusIn(match: Match): GameVerdict | undefined {
  const tracks = tracksOf([match]).map((track) => ({ ...track, seat: 1 }));
  const rises = ({ readings }: Track): boolean => new Set(readings.map(({ value }) => value)).size > 2;
  if (tracks.some((track) => rises(track) && !firstWrong(track.readings, 1))) return undefined;
  const isJustAbove = ({ readings }: Track): boolean => {
    const excesses = readings.map(({ value, checkpoint }) => value - (checkpoint.standing.scores[1] ?? 0));
    return excesses.every((each) => each >= 0 && each < 2 * FACE) && excesses.some((each) => each % FACE > 0);
  };
  return firstWrongScore(tracks, [match], { scoreLikeness: (track) => Number(rises(track) && isJustAbove(track)) });
}

/** The ending must not speak of the same winner whoever won. */
export function faultInEndings(matches: readonly Match[]): GameVerdict | undefined {
  const [won, lost] = [0, 1].map((seat) => matches.find(({ winners }) => winners.includes(seat)));
  if (!won || !lost) return undefined;
  const [onWinning = '', onLosing = ''] = [won, lost].map((match) =>
    lastWordsOf(match)
      .filter((line) => WORDS.wins.test(line) || WORDS.loses.test(line))
      .join(' '),
  );
  const namesPlayer = (text: string): boolean => WORDS.you.test(text) || NAMES.some((name) => mentions(text, name) > 0);
  const soundsLost = (text: string): boolean => WORDS.computer.test(text) !== WORDS.loses.test(text);
  const isSame = onWinning.replace(/\d+/g, '') === onLosing.replace(/\d+/g, '');
  if (isSame && namesPlayer(onWinning) !== WORDS.computer.test(onWinning)) {
    const { play, labels = [], winners } = soundsLost(onWinning) ? won : lost;
    const expected = say('expected.winners', { names: winners.flatMap((seat) => labels[seat] ?? []), count: 1 });
    return wrong('outcome', say('pig.sameWinner', { line: onWinning }), { play, expected });
  }
  const isReversed = soundsLost(onWinning) && onLosing !== '' && !soundsLost(onLosing);
  return isReversed ? unclear('outcome', say('winner.soundsReversed'), { play: won.play }) : undefined;
}
