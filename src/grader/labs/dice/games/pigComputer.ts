// Pig against a computer, whose choices are observed and never judged.
import { say } from '../../../../messages/message';
import { itemAt, range } from '../../../../rules/lists';
import { PIG_SIDES } from '../../../../rules/pig/pig';
import { Answerer } from '../../../console/driver/answerPlan';
import { sitesOf, type Exchange, type Prompt, type Site, type Stretch } from '../../../console/driver/play';
import { LEAVE, type Stop } from '../../../console/driver/session';
import { mentions, NAMES, WORDS } from '../../../console/evidence/words';
import { unclear, type GameVerdict } from '../../../console/judging/gameVerdict';
import type { Match } from '../../../console/judging/match';
import { firstWrong, firstWrongScore, tracksOf, type Track } from '../../../console/judging/scores';
import { faultInEnding, lastWordsOf } from '../../../console/judging/winners';
import { sumOf } from '../faces';
import { likelyAnswer, type Move, type PigPlay } from './pigDriver';
import { matchOf } from './pigScripts';

/** The usual goals are multiples of it, so a computer that gets nothing else comes to exactly the goal. */
const FACE = 5;
const OTHER_FACES = [2, 6, 3, 4];
/** In its turns after the first, the computer loses enough pots for the game to end early if it kept them. */
const LAST_LOST_TURN = 7;
/** Where the game is left if the computer hardly ever holds. */
const MOST_STEPS = 600;

/** `index` is among the play's steps. */
type Rolled = { readonly index: number; readonly face: number; readonly site: Site };

/** The face of a roll that may be the computer's, after its earlier `turns` and the rolls of this one. */
type Steer = (turns: readonly Rolled[][], rolls: readonly Rolled[], site: Site) => number;

/** Two games in which the computer runs for the goal. `example` is an earlier game, in which it has only had 1s. */
export function* computerScripts(example: PigPlay): Generator<() => Promise<Match>> {
  const { computer = 1, faces } = example.setup;
  let earlier: Rolled[][] = [];
  yield async () => {
    const game = await watch(example, ([first = [], ...later], rolls) =>
      first.length > 1 && later.length < LAST_LOST_TURN - 1 && rolls.length === 1 ? 1 : FACE,
    );
    earlier = game.turns;
    const match = matchOf(game);
    return { ...match, fault: match.fault ?? surplusIn(match, computer) };
  };

  // Only where the code tells whose a roll is can the computer be given a 1 at any pot. Shared code has been tested.
  const ownSites = sitesOf(earlier.flat()).filter((site) => !playersSitesIn(example).includes(site));
  const highestRisked = potOf(earlier[0]?.slice(0, -1) ?? []);
  const steer: Steer = (turns, rolls, site) => {
    const face = Math.min(itemAt(OTHER_FACES, (turns.length + rolls.length) % OTHER_FACES.length), faces.highest);
    if (turns.length >= FACE || !ownSites.includes(site)) return face;
    // A 1 at each pot up to that at which it holds, where a 1 and a hold are easily mixed up.
    const missing = highestRisked + turns.length - potOf(rolls);
    return missing <= 0 ? 1 : missing <= FACE ? Math.max(2, missing) : Math.min(face, missing - 2);
  };
  yield async () => matchOf(await watch(example, steer));
}

function playersSitesIn({ play }: PigPlay): Site[] {
  return sitesOf(play.rolls.filter(({ face }) => face !== 1));
}

function potOf(rolls: readonly Rolled[]): number {
  return sumOf(rolls.map(({ face }) => face));
}

/** Each player holds after one roll. Whose a roll was shows at the next choice: the last is the player's. */
async function watch(example: PigPlay, steer: Steer): Promise<PigPlay & { turns: Rolled[][] }> {
  const { setup, choiceSites } = example;
  const { plan, faces, goal, players, setupSites, openingFaces } = setup;
  const opening = example.play.until(example.made[0]).questions;
  const asksFirst = opening.some(({ site }) => choiceSites.includes(site));
  const playersSites = playersSitesIn(example);
  const answerer = new Answerer(plan);
  const moves: Move[] = [];
  const made: number[] = [];
  const turns: Rolled[][] = [];
  const scores = range(players).map(() => 0);
  /** Since a player last held. */
  let rolls: Rolled[] = [];
  let seat = 0;
  let isPlayerRolling = false;
  let ending: Pick<PigPlay, 'surprise' | 'pending'> | undefined;

  const leave = (how: typeof ending): Stop => {
    ending = how;
    return LEAVE;
  };

  /** A turn that ends without a 1 was held, at the step `heldAt` or else with its last roll. */
  function record(own: readonly Rolled[], heldAt = own.at(-1)?.index): void {
    moves.push(...own.map(({ face }) => face));
    made.push(...own.map(({ index }) => index));
    if (heldAt !== undefined && moves.at(-1) !== 1) {
      moves.push('hold');
      made.push(heldAt);
      scores[seat] = itemAt(scores, seat) + potOf(own);
    }
    seat = (seat + 1) % players;
  }

  function roll(site: Site, before: Stretch): number | Stop {
    if (before.rolls.length < openingFaces.length) return itemAt(openingFaces, before.rolls.length);
    const last = rolls.at(-1);
    if (last?.face === 1 && last.site === site && !playersSites.includes(site))
      return leave({ surprise: 'roll after a 1' });
    const isPlayers = isPlayerRolling || seat !== setup.computer || last?.face === 1;
    const neverHolds = potOf(rolls) >= goal + 2 * FACE;
    const face = isPlayers ? 2 : neverHolds ? 1 : steer(turns, rolls, site);
    rolls.push({ index: before.steps.length, face, site });
    return face;
  }

  function answer(prompt: Prompt, before: Stretch): string | Stop {
    if (choiceSites.includes(prompt.site)) {
      isPlayerRolling = asksFirst && !isPlayerRolling;
      return isPlayerRolling ? setup.roll : hold(prompt, before.steps.length);
    }
    if (moves.length === 0 && rolls.length === 0) return answerer.answer(prompt, before);
    const isNew = before.askedAt(prompt.site).length === 0;
    if (setupSites.includes(prompt.site) || (isNew && itemAt(scores, seat) + potOf(rolls) >= goal)) return LEAVE;
    return likelyAnswer(setup, prompt, before, made[0]) ?? answerer.answer(prompt, before);
  }

  function hold(prompt: Prompt, index: number): string | Stop {
    const [computers, own] = [rolls.slice(0, -1), rolls.slice(-1)];
    const hasStrayOne = rolls.some(({ face }, at) => face === 1 && at !== computers.length - 1);
    if (hasStrayOne || own.length === 0 || (seat === setup.computer) !== computers.length > 0) {
      moves.length = made.length = 0;
      return leave({ surprise: 'unasked roll' });
    }
    if (computers.length > 0) {
      turns.push(computers);
      record(computers);
    }
    if (scores.some((score) => score >= goal)) return leave({ surprise: 'roll after the end' });
    // Against a timid computer a player would win, which other games have shown.
    if (itemAt(scores, seat) + potOf(own) + PIG_SIDES >= goal || index > MOST_STEPS) return leave({ pending: prompt });
    record(own, index);
    rolls = [];
    return setup.hold;
  }

  const play = await plan.session.play({ isRoll: plan.isRoll, faces, roll, answer });
  if (!ending) record(rolls);
  const steps = made.map((index) => play.steps[index] as Exchange);
  return { setup, play, moves, made: steps, ...ending, choiceSites, otherPrompts: [], turns };
}

/** A few points too many need not end the game early. They show in a number that stays just above the score. */
function surplusIn(match: Match, seat: number): GameVerdict | undefined {
  const tracks = tracksOf([match]).map((track) => ({ ...track, seat }));
  const rises = ({ readings }: Track): boolean => new Set(readings.map(({ value }) => value)).size > 2;
  if (tracks.some((track) => rises(track) && !firstWrong(track))) return undefined;
  const isJustAbove = ({ readings }: Track): boolean => {
    const excesses = readings.map(({ value, checkpoint }) => value - (checkpoint.standing.scores[seat] ?? 0));
    return excesses.every((each) => each >= 0 && each < 2 * FACE) && excesses.some((each) => each % FACE > 0);
  };
  return firstWrongScore(tracks, [match], (track) => Number(rises(track) && isJustAbove(track)));
}

/** The ending must not speak of the same winner whoever won. */
export function faultInEndings(matches: readonly Match[], computer: number): GameVerdict | undefined {
  const [won, lost] = [0, computer].map((seat) => matches.find(({ winners }) => winners.includes(seat)));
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
    return faultInEnding(soundsLost(onWinning) ? won : lost, say('pig.sameWinner', { line: onWinning }));
  }
  const isReversed = soundsLost(onWinning) && onLosing !== '' && !soundsLost(onLosing);
  return isReversed ? unclear('outcome', say('winner.soundsReversed'), { play: won.play }) : undefined;
}
