import { DEFAULTS } from '../../../../rules/defaults';
import { PIG_SIDES } from '../../../../rules/pig/pig';
import { answererFor, follow } from '../../../console/driver/answerPlan';
import { choicesFor, isNumber } from '../../../console/driver/choices';
import type { Exchange, Play, Prompt, RollRequest, Site } from '../../../console/driver/play';
import { openingOf, questionsAmong, sitesOf } from '../../../console/driver/play';
import { GIVE_UP, LEAVE, type Stop } from '../../../console/driver/session';
import { namesIn, playerNamesIn } from '../../../console/evidence/names';
import { promptOf, templateOf } from '../../../console/evidence/screen';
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
  /** The rolls that decide who begins: one for each player, at sites that the game never comes back to. */
  readonly whoBeginsSites: readonly Site[];
}

/** How a program is told to roll and to hold. */
export interface Controls {
  readonly roll: string;
  readonly hold: string;
  /** Questions that come between a roll and the choice. */
  readonly pauses: readonly Prompt[];
  /** The answer to the other questions within a game. */
  readonly other?: string;
}

export interface PigPlay {
  readonly play: Play;
  readonly moves: readonly Move[];
  /** The step of each move that was made. */
  readonly made: readonly Exchange[];
  /** What the program did that no move was left for. */
  readonly surprise?: 'unasked roll' | 'roll after the end' | 'refusal';
  /** The choice that the play was left at. */
  readonly pending?: Prompt;
  readonly choiceSites: readonly Site[];
  readonly otherPrompts: readonly Prompt[];
}

export async function pigSetupOf(setup: Setup): Promise<PigSetup> {
  const { plan, faces, asked, others, demands } = setup;
  const players = Math.max(2, asked.players?.typed ?? 0, playerNamesIn(plan.sample).length);
  const goal = (demands.goal?.mustAsk ? asked.goal?.typed : demands.goal?.value) ?? DEFAULTS.goal;
  const settings = [...Object.values(asked), ...others.filter(({ effect }) => effect === 'none')];
  const settingSites = sitesOf([...namesIn(plan.sample), ...settings.map(({ question }) => question)]);
  const opening = openingOf(plan.sample);
  const setupSites = sitesOf(opening.slice(0, opening.findLastIndex(({ site }) => settingSites.includes(site)) + 1));

  const rollCount = players * (1 + LATER_ROLLS_EACH);
  const face = (index: number): number => (index < players ? whoBeginsFace(index) : index % 2 === 0 ? 3 : 1);
  const { rolls } = await follow(plan, { faces, face, rollLimit: () => rollCount });
  const [first, later] = [sitesOf(rolls.slice(0, players)), sitesOf(rolls.slice(players))];
  const drawsWhoBegins = rolls.length === rollCount && !first.some((site) => later.includes(site));
  return { ...setup, players, goal, setupSites, whoBeginsSites: drawsWhoBegins ? first : [] };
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
  const { plan, faces, setupSites, whoBeginsSites } = setup;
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

  function roll({ site }: RollRequest, before: readonly Exchange[]): number | Stop {
    if (made.length === 0 && whoBeginsSites.includes(site))
      return whoBeginsFace(before.length - questionsAmong(before).length);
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
    return (isRepeat ? undefined : likelyAnswer(prompt, before)) ?? answerer.answer(prompt, before);
  }

  function choose(prompt: Prompt, index: number): string | Stop {
    const move = moves[made.length];
    if (move === undefined) return leave({ pending: prompt });
    mustChoose = false;
    choiceSites.add(prompt.site);
    if (move === 'hold') made.push(index);
    return move === 'hold' ? controls.hold : controls.roll;
  }

  /** What led to the first roll will lead to others. Failing that, the word for rolling is the best guess. */
  function likelyAnswer(prompt: Prompt, before: readonly Exchange[]): string | undefined {
    const earlier = questionsAmong(before.slice(0, made[0])).findLast((question) => isLike(question, prompt));
    const choices = choicesFor(prompt, plan.session.program);
    const offered = [earlier?.typed, controls.roll].find((each) => each !== undefined && choices.includes(each));
    const likely = controls.other ?? offered ?? (controls.roll === '' ? '' : undefined);
    const fits = likely === '' ? prompt.wants === 'line' : prompt.wants !== 'number' || isNumber(likely ?? '');
    return fits ? likely : undefined;
  }

  const play = await plan.session.play({ isRoll: plan.isRoll, faces, roll, answer });
  const steps = made.flatMap((index) => play.steps[index] ?? []).filter((step) => step.type !== 'end');
  return { play, moves, made: steps, ...ending, choiceSites: [...choiceSites], otherPrompts };
}

/** A program may have its code once for each player. */
function isLike(one: Prompt, other: Prompt): boolean {
  return one.site === other.site || templateOf(promptOf(one)) === templateOf(promptOf(other));
}
