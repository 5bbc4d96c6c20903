import { DEFAULTS } from '../../../rules/defaults';
import { PIG_SIDES } from '../../../rules/pig/pig';
import { PIG_RULES } from '../../labs/dice/roles';
import { choicesFor } from '../driver/choices';
import { dieClassesOf, type Faces } from '../driver/dice';
import { openingOf, sitesOf, stepsAfter } from '../driver/play';
import { follow } from '../driver/route';
import type { Way } from '../driver/way';
import { turnsUp } from '../evidence/screen';
import type { Game } from '../game';
import { bestOf, better, right, unsure, wrong, type Ruling } from '../ruling';
import { troubleIn } from '../trouble';
import { ControlsFinder } from './controls';
import { faultIn, matchOf } from './match';
import { playMoves, type Controls, type Match, type PigPlay } from './moves';
import { onTheGoal, pastTheGoal } from './scripts';
import { GLANCE, seatingsOf, type Seating } from './seatings';

const MAX_ASIDE_ANSWERS = 4;

export const pigGame: Game = {
  title: 'PigGame',
  optional: true,
  name: /(?<![a-z])(pig|gris)|Pig|PIG|Gris|GRIS/,
  steersItself: true,
  gradable: PIG_RULES,
  couldBe: ({ rolls, questions }) => rolls.length > 0 && questions.length > 0,
  judge,
};

async function judge(way: Way): Promise<Ruling> {
  const noRoll = way.sample.rolls.length === 0 ? troubleIn(way.sample, way.session.program) : undefined;
  return noRoll ?? bestOf(await seatingsOf(way), judgeSeating);
}

async function judgeSeating(seating: Seating): Promise<Ruling> {
  const { lowest, highest } = seating.faces;
  if (lowest > 1 || Math.abs(highest - PIG_SIDES) > 1) return wrongDie(seating);
  const finder = new ControlsFinder(seating);
  let ruling: Ruling | undefined;
  for await (const controls of finder.find()) {
    ruling = better(ruling, await judgeControls(seating, controls));
    if (ruling.verdict === 'pass') break;
  }
  const trial = await finder.furthest();
  if (!ruling) return withoutControls(trial, seating);
  const { session } = seating.route;
  const isOfDie = trial.play.rolls[0]?.site.some(({ type }) => dieClassesOf(session.program).includes(type));
  return ruling.verdict === 'pass' && !isSixSided(seating.faces) && !isOfDie ? wrongDie(seating) : ruling;
}

/** A fault stands only if no other answer to the game's other questions makes it go away. */
async function judgeControls(seating: Seating, controls: Controls): Promise<Ruling> {
  const { ruling, last } = await playMatches(seating, controls);
  if (ruling.verdict === 'pass') return ruling;
  const choices = last.asides.flatMap((prompt) => choicesFor(prompt, seating.route.session.program).slice(0, 2));
  for (const aside of [...new Set(choices)].slice(0, MAX_ASIDE_ANSWERS)) {
    const other = await playMatches(seating, { ...controls, aside });
    if (other.ruling.verdict === 'pass') return other.ruling;
  }
  return ruling;
}

async function playMatches(seating: Seating, controls: Controls): Promise<{ ruling: Ruling; last: Match }> {
  const { players, route } = seating;
  const highest = Math.min(seating.faces.highest, PIG_SIDES);
  const scripts = [pastTheGoal(players, 0, highest), onTheGoal(players, players - 1, highest)];
  for (let index = 0; ; index++) {
    const moves = scripts[index] ?? [];
    const last = matchOf(await playMoves(seating, controls, moves, true), moves, players);
    const fault = troubleIn(last.play, route.session.program) ?? faultIn(last);
    if (fault) return { ruling: fault, last };
    // Each player may have code of their own.
    if (index === 0 && last.choiceSites.length > 1)
      scripts.push(pastTheGoal(players, players - 1, highest), onTheGoal(players, 0, highest));
    if (index === scripts.length - 1) return { ruling: passed(seating, last), last };
  }
}

function passed({ players, canSeat, setupSites }: Seating, { play, made, moves }: Match): Ruling {
  const opening = stepsAfter(play, undefined, made[0]).filter((step) => step.type === 'question');
  const inGame = sitesOf(play.questions.slice(opening.length, -1));
  const asksFirst = opening.some(({ site }) => inGame.includes(site) && !setupSites.includes(site));
  return right(`Pots, holds, 1s and the goal of ${DEFAULTS.goal} follow the handout.`, {
    'asks-before-first-roll': asksFirst && 'In the handout a turn starts with a roll, without a question.',
    'wins-without-holding':
      made.length < moves.length && 'The game is won without holding, as soon as score and pot reach the goal.',
    'fixed-players': !canSeat && `The game is always for ${players} players.`,
  });
}

async function withoutControls(
  { play, surprise, made }: PigPlay,
  { route, faces, tossSites }: Seating,
): Promise<Ruling> {
  const trouble = troubleIn(play, route.session.program);
  if (trouble) return trouble;
  if (surprise !== 'unasked roll')
    return unsure('shape', 'The grader cannot find the answers for rolling and holding.', { play });
  if (made.length > 1)
    return unsure('settings', 'The die is rolled again without a question, as for a computer player.', { play });

  const unsteered = await follow(route, { faces, face: (index) => 4 + (index % 2), rollLimit: () => 40 });
  const [, second, third] = unsteered.rolls.filter(({ site }) => !tossSites.includes(site));
  const evidence = {
    play: unsteered,
    until: third,
    expected: 'One die is rolled, and the player chooses to roll on or to hold.',
  };
  const meanwhile = stepsAfter(unsteered, second, third);
  if (meanwhile[0]?.type === 'question' && turnsUp(9, meanwhile))
    return wrong('settings', 'Two rolls are added up before the player may choose.', evidence);
  const asksLater = unsteered.questions.length > openingOf(unsteered).length + 1;
  return asksLater
    ? unsure('shape', 'The die is rolled again without a question.', evidence)
    : wrong('shape', 'The player never gets to choose between rolling and holding.', evidence);
}

async function wrongDie({ route, faces }: Seating): Promise<Ruling> {
  const play = await follow(route, GLANCE);
  const expected = `The die shows 1 to ${PIG_SIDES}.`;
  return wrong('settings', `The die shows ${faces.lowest} to ${faces.highest}.`, {
    play,
    at: play.rolls[0]?.site,
    expected,
  });
}

function isSixSided({ lowest, highest }: Faces): boolean {
  return lowest === 1 && highest === PIG_SIDES;
}
