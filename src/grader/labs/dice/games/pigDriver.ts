import { DEFAULTS } from '../../../../rules/defaults';
import { itemAt, range } from '../../../../rules/lists';
import { PIG_SIDES } from '../../../../rules/pig/pig';
import { Answerer, follow } from '../../../console/driver/answerPlan';
import { choicesFor } from '../../../console/driver/choices';
import type { RollTest } from '../../../console/driver/dice';
import type { Exchange, Prompt, Site, Stretch } from '../../../console/driver/play';
import { isLike, Play, sitesOf } from '../../../console/driver/play';
import { GIVE_UP, LEAVE, type Stop } from '../../../console/driver/session';
import { namesIn, playerNamesIn } from '../../../console/evidence/names';
import { isNumber } from '../../../console/evidence/words';
import type { Setup } from '../../../console/game';
import { codesOf } from '../../../console/judging/gameVerdict';

/** A roll with that face, or a hold. */
export type Move = number | 'hold';

const MAX_QUESTIONS_A_MOVE = 6;
/** Enough for every player's turn to come twice, in case each has code of their own. */
const LATER_ROLLS_EACH = 4;

/** What is known, or taken for granted, about how a program plays Pig. */
export interface PigSetup extends Setup {
  readonly players: number;
  readonly goal: number;
  /** The questions that come again only when another game begins. */
  readonly setupSites: readonly Site[];
  /** For the rolls before the first move: those that decide who begins, and a 1 for a computer that does. */
  readonly openingFaces: readonly number[];
  /** The answers that mean "roll" and "hold". */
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
  readonly setup: PigSetup;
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

/** Without the answers for rolling and holding, which are still to be found. */
export async function pigSetupOf(setup: Setup): Promise<PigSetup> {
  const { faces, asked, others, demands } = setup;
  const { sample, session } = setup.plan;
  const usual = sample.rolls.at(-1)?.draw;
  // A computer may toss a coin for its choices, at a site that scouting never came to.
  const isRoll: RollTest = (site, draw) =>
    setup.plan.isRoll(site, draw) &&
    ((draw.kind === usual?.kind && draw.bound === usual.bound) ||
      site.some(({ type }) => session.dieClasses.includes(type)));
  const plan = { ...setup.plan, isRoll };
  const players = Math.max(2, asked.players?.typed ?? 0, playerNamesIn(sample).length);
  const goal = (demands.goal?.mustAsk ? asked.goal?.typed : demands.goal?.value) ?? DEFAULTS.goal;
  const settings = [...Object.values(asked), ...others.filter(({ effect }) => effect === 'none')];
  const settingSites = sitesOf([...namesIn(sample), ...settings.map(({ question }) => question)]);
  const { opening } = sample;
  const setupSites = sitesOf(opening.slice(0, opening.findLastIndex(({ site }) => settingSites.includes(site)) + 1));

  // One roll for each player, at sites that the game never comes back to, decides who begins. The first gets the most.
  const whoBegins = range(players).map((seat) => PIG_SIDES - 1 - (seat % (PIG_SIDES - 1)));
  const rollCount = players * (1 + LATER_ROLLS_EACH);
  const face = (index: number): number => whoBegins[index] ?? (index % 2 === 0 ? 3 : 1);
  const { rolls } = await follow(plan, { faces, face, rollLimit: () => rollCount });
  const [first, later] = [sitesOf(rolls.slice(0, players)), sitesOf(rolls.slice(players))];
  const openingFaces = rolls.length === rollCount && !first.some((site) => later.includes(site)) ? whoBegins : [];
  return { ...setup, plan, players, goal, setupSites, openingFaces, roll: '', hold: '', pauses: [] };
}

/** Makes the moves. With `toTheEnd` they finish the game, and the play goes on until the program agrees or not. */
export async function playMoves(setup: PigSetup, moves: readonly Move[], toTheEnd = false): Promise<PigPlay> {
  const { plan, faces, setupSites, openingFaces } = setup;
  const answerer = new Answerer(plan);
  /** The index of the step of each move. */
  const made: number[] = [];
  const choiceSites: Site[] = [];
  const otherPrompts: Prompt[] = [];
  let ending: Pick<PigPlay, 'surprise' | 'pending'> = {};
  let mustChoose = false;

  const leave = (how: typeof ending): Stop => {
    ending = how;
    return LEAVE;
  };
  const isNearEnd = (): boolean => toTheEnd && made.length >= moves.length - 1;

  function roll(_: Site, { steps, rolls }: Stretch): number | Stop {
    if (rolls.length < openingFaces.length) return itemAt(openingFaces, rolls.length);
    const move = moves[made.length];
    if (mustChoose && !isNearEnd()) return leave({ surprise: 'unasked roll' });
    if (typeof move !== 'number') return leave({ surprise: 'roll after the end' });
    made.push(steps.length);
    mustChoose = move !== 1;
    return move;
  }

  function answer(prompt: Prompt, before: Stretch): string | Stop {
    const [{ site }, index, lastMove] = [prompt, before.steps.length, made.at(-1)];
    if (lastMove === undefined) return answerer.answer(prompt, before);
    if (index - lastMove > MAX_QUESTIONS_A_MOVE) return GIVE_UP;
    const asked = before.after(before.steps[itemAt(made, 0)]).askedAt(site);
    if (setupSites.includes(site) || (isNearEnd() && asked.length === 0)) return LEAVE;
    if (mustChoose && !setup.pauses.some((pause) => isLike(pause, prompt))) return choose(prompt, index);

    const isRepeat = before.steps.at(-1) === asked.at(-1) && lastMove !== index - 1;
    if (choiceSites.includes(site)) return isRepeat ? leave({ surprise: 'refusal' }) : setup.roll;
    otherPrompts.push(prompt);
    return likelyAnswer(setup, prompt, before, made[0]) ?? answerer.answer(prompt, before);
  }

  function choose(prompt: Prompt, index: number): string | Stop {
    const move = moves[made.length];
    if (move === undefined) return leave({ pending: prompt });
    mustChoose = false;
    if (!choiceSites.includes(prompt.site)) choiceSites.push(prompt.site);
    if (move === 'hold') made.push(index);
    return move === 'hold' ? setup.hold : setup.roll;
  }

  const play = await plan.session.play({ isRoll: plan.isRoll, faces, roll, answer });
  const steps = made.map((index) => play.steps[index] as Exchange);
  const game = { setup, play, moves, made: steps, ...ending, choiceSites, otherPrompts };
  const { reason, ...end } = play.end;
  // The time limit starts anew at each step, so a program that is only slow is stopped for another reason.
  const isLooping = reason && codesOf(reason).includes('java.endlessLoop') && steps.at(-1) === play.steps.at(-2);
  if (!toTheEnd || !isLooping) return game;
  return { ...game, play: new Play(play.program, play.steps.slice(0, -1), end), surprise: 'no end' };
}

/** What led to the first move, at step `start`, will lead to others. Failing that, the word for rolling may. */
export function likelyAnswer(setup: PigSetup, prompt: Prompt, before: Stretch, start?: number): string | undefined {
  if (before.afterLastRoll.questions.at(-1)?.site === prompt.site) return undefined;
  const earlier = before.until(before.steps[start ?? Infinity]).questions.findLast((each) => isLike(each, prompt));
  const choices = choicesFor(prompt, setup.plan.session.program);
  const offered = [earlier?.typed, setup.roll].find((each) => each !== undefined && choices.includes(each));
  const likely = setup.other ?? offered ?? (setup.roll === '' ? '' : undefined);
  const fits = likely === '' ? prompt.wants === 'line' : prompt.wants !== 'number' || isNumber(likely ?? '');
  return fits ? likely : undefined;
}

/** How the program reacts after the move with this index, but for an echo of the answer. */
export function reactionOf({ play, made, surprise }: PigPlay, answer: string, move = 0): string {
  const { steps, text } = play.after(made[move]);
  const words = text.split(/\s+/).filter((word) => word !== answer && word !== '');
  const numbers = steps.flatMap(({ changes }) =>
    Object.entries(changes).filter(([, value]) => typeof value === 'number' && String(value) !== answer),
  );
  return JSON.stringify([words, numbers, steps.length, surprise]);
}
