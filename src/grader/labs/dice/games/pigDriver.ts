import { DEFAULTS } from '../../../../rules/defaults';
import { range } from '../../../../rules/lists';
import { PIG_SIDES } from '../../../../rules/pig/pig';
import { answererFor, follow, type VerifiedPlan } from '../../../console/driver/answerPlan';
import { choicesFor, isNumber } from '../../../console/driver/choices';
import type { RollTest } from '../../../console/driver/dice';
import type { Exchange, Play, Prompt, RollRequest, Site } from '../../../console/driver/play';
import { openingOf, playOf, questionsAmong, sitesOf, stepsAfter } from '../../../console/driver/play';
import { GIVE_UP, LEAVE, type Stop } from '../../../console/driver/session';
import { namesIn, playerNamesIn } from '../../../console/evidence/names';
import { promptOf, templateOf, textOf } from '../../../console/evidence/screen';
import { codesOf } from '../../../console/judging/gameVerdict';
import type { Setup } from '../../../console/judging/settings';

/** A roll with that face, or a hold. */
export type Move = number | 'hold';

const MAX_QUESTIONS_A_MOVE = 6;
/** Enough for every player's turn to come twice, in case each has code of their own. */
const LATER_ROLLS_EACH = 4;

export interface PigSetup extends Setup {
  readonly players: number;
  readonly goal: number;
  /** The questions that come again only when another game begins. */
  readonly setupSites: readonly Site[];
  /** For the rolls before the first move: those that decide who begins, and a 1 for a computer that does. */
  readonly openingFaces: readonly number[];
}

/** How a program is told to roll and to hold. */
export interface Controls {
  readonly roll: string;
  readonly hold: string;
  /** Questions that come between a roll and the choice. */
  readonly pauses: readonly Prompt[];
  /** The answer to the other questions within a game. */
  readonly other?: string;
  /** The seat of a computer, which is told nothing. It is never the first. */
  readonly computer?: number;
}

export interface PigPlay {
  readonly play: Play;
  readonly moves: readonly Move[];
  /** The step of each move that was made. */
  readonly made: readonly Exchange[];
  /** What the program did that no move was left for. */
  readonly surprise?: 'unasked roll' | 'roll after a 1' | 'roll after the end' | 'no end' | 'refusal';
  /** The choice that the play was left at. */
  readonly pending?: Prompt;
  readonly choiceSites: readonly Site[];
  readonly otherPrompts: readonly Prompt[];
}

export async function pigSetupOf(setup: Setup): Promise<PigSetup> {
  const { faces, asked, others, demands } = setup;
  const plan = { ...setup.plan, isRoll: rollTestFor(setup.plan) };
  const players = Math.max(2, asked.players?.typed ?? 0, playerNamesIn(plan.sample).length);
  const goal = (demands.goal?.mustAsk ? asked.goal?.typed : demands.goal?.value) ?? DEFAULTS.goal;
  const settings = [...Object.values(asked), ...others.filter(({ effect }) => effect === 'none')];
  const settingSites = sitesOf([...namesIn(plan.sample), ...settings.map(({ question }) => question)]);
  const opening = openingOf(plan.sample);
  const setupSites = sitesOf(opening.slice(0, opening.findLastIndex(({ site }) => settingSites.includes(site)) + 1));

  const rollCount = players * (1 + LATER_ROLLS_EACH);
  const face = (index: number): number => (index < players ? whoBeginsFace(index) : index % 2 === 0 ? 3 : 1);
  const { rolls } = await follow(plan, { faces, face, rollLimit: () => rollCount });
  // One roll for each player, at sites that the game never comes back to, decides who begins.
  const [first, later] = [sitesOf(rolls.slice(0, players)), sitesOf(rolls.slice(players))];
  const drawsWhoBegins = rolls.length === rollCount && !first.some((site) => later.includes(site));
  return { ...setup, plan, players, goal, setupSites, openingFaces: drawsWhoBegins ? range(players).map(face) : [] };
}

/** A computer may toss a coin for its choices, at a site that scouting never came to. */
function rollTestFor({ isRoll, sample, session }: VerifiedPlan): RollTest {
  const usual = sample.rolls.at(-1)?.draw;
  return (site, draw) =>
    isRoll(site, draw) &&
    ((draw.kind === usual?.kind && draw.bound === usual.bound) ||
      site.some(({ type }) => session.dieClasses.includes(type)));
}

/** The first player gets the highest face, and nobody ties. */
function whoBeginsFace(index: number): number {
  return PIG_SIDES - 1 - (index % (PIG_SIDES - 1));
}

/** Makes the moves. With `toTheEnd` they finish the game, and the play goes on until the program agrees or not. */
export async function playMoves(
  setup: PigSetup,
  controls: Controls,
  moves: readonly Move[],
  toTheEnd = false,
): Promise<PigPlay> {
  const { plan, faces, setupSites } = setup;
  const answerer = answererFor(plan);
  /** The index of the step of each move. */
  const made: number[] = [];
  const choiceSites = new Set<Site>();
  const otherPrompts: Prompt[] = [];
  let ending: Pick<PigPlay, 'surprise' | 'pending'> = {};
  let mustChoose = false;

  const leave = (how: typeof ending): Stop => {
    ending = how;
    return LEAVE;
  };
  const isNearEnd = (): boolean => toTheEnd && made.length >= moves.length - 1;

  function roll(_: RollRequest, before: readonly Exchange[]): number | Stop {
    const opening = openingFaceAfter(before, setup);
    if (opening !== undefined) return opening;
    const move = moves[made.length];
    if (mustChoose && !isNearEnd()) return leave({ surprise: 'unasked roll' });
    if (typeof move !== 'number') return leave({ surprise: 'roll after the end' });
    made.push(before.length);
    mustChoose = move !== 1;
    return move;
  }

  function answer(prompt: Prompt, before: readonly Exchange[]): string | Stop {
    const { site } = prompt;
    if (made.length === 0) return answerer.answer(prompt, before);
    if (before.length - (made.at(-1) ?? 0) > MAX_QUESTIONS_A_MOVE) return GIVE_UP;
    const isNew = !before.slice(made[0]).some((step) => step.site === site);
    if (setupSites.includes(site) || (isNearEnd() && isNew)) return LEAVE;
    if (mustChoose && !controls.pauses.some((pause) => isLike(pause, prompt))) return choose(prompt, before.length);

    const isRepeat = before.at(-1)?.site === site && made.at(-1) !== before.length - 1;
    if (choiceSites.has(site)) return isRepeat ? leave({ surprise: 'refusal' }) : controls.roll;
    otherPrompts.push(prompt);
    return likelyAnswer(setup, controls, prompt, before, made[0]) ?? answerer.answer(prompt, before);
  }

  function choose(prompt: Prompt, index: number): string | Stop {
    const move = moves[made.length];
    if (move === undefined) return leave({ pending: prompt });
    mustChoose = false;
    choiceSites.add(prompt.site);
    if (move === 'hold') made.push(index);
    return move === 'hold' ? controls.hold : controls.roll;
  }

  const play = await plan.session.play({ isRoll: plan.isRoll, faces, roll, answer });
  const steps = made.flatMap((index) => play.steps[index] ?? []).filter((step) => step.type !== 'end');
  return { play, moves, made: steps, ...ending, choiceSites: [...choiceSites], otherPrompts };
}

/** A program that is only slow runs out of time at another move the second time, as it then gets less. */
export async function playToTheEnd(setup: PigSetup, controls: Controls, moves: readonly Move[]): Promise<PigPlay> {
  const hangs = ({ play: { end, steps }, made }: PigPlay): boolean =>
    end.reason !== undefined && codesOf(end.reason).includes('java.endlessLoop') && made.at(-1) === steps.at(-2);
  const game = await playMoves(setup, controls, moves, true);
  const again = hangs(game) && (await playMoves(setup, controls, moves, true));
  if (!again || !hangs(again) || again.made.length !== game.made.length) return game;
  const exchanges = game.play.steps.filter((step) => step.type !== 'end');
  return { ...game, play: playOf(exchanges, { ...game.play.end, reason: undefined }), surprise: 'no end' };
}

export function openingFaceAfter(before: readonly Exchange[], { openingFaces }: PigSetup): number | undefined {
  return openingFaces[before.length - questionsAmong(before).length];
}

/** What led to the first move, at step `start`, will lead to others. Failing that, the word for rolling may. */
export function likelyAnswer(
  { plan }: PigSetup,
  controls: Controls,
  prompt: Prompt,
  before: readonly Exchange[],
  start?: number,
): string | undefined {
  if (before.at(-1)?.site === prompt.site) return undefined;
  const earlier = questionsAmong(before.slice(0, start)).findLast((question) => isLike(question, prompt));
  const choices = choicesFor(prompt, plan.session.program);
  const offered = [earlier?.typed, controls.roll].find((each) => each !== undefined && choices.includes(each));
  const likely = controls.other ?? offered ?? (controls.roll === '' ? '' : undefined);
  const fits = likely === '' ? prompt.wants === 'line' : prompt.wants !== 'number' || isNumber(likely ?? '');
  return fits ? likely : undefined;
}

/** A program may have its code once for each player. */
export function isLike(one: Prompt, other: Prompt): boolean {
  return one.site === other.site || templateOf(promptOf(one)) === templateOf(promptOf(other));
}

/** How the program reacts after `from`, but for an echo of the answer. */
export function kindOf({ play, made, surprise }: PigPlay, answer: string, from = made[0]): string {
  const steps = stepsAfter(play, from);
  const words = textOf(steps)
    .split(/\s+/)
    .filter((word) => word !== answer && word !== '');
  const numbers = steps.flatMap(({ changes }) =>
    Object.entries(changes).filter(([, value]) => typeof value === 'number' && String(value) !== answer),
  );
  return JSON.stringify([words, numbers, steps.length, surprise]);
}
