import { say } from '../../../messages/message';
import { DEFAULTS } from '../../../rules/defaults';
import { verify, withAnswers, type AnswerPlan, type VerifiedPlan } from '../driver/answerPlan';
import { isNumber } from '../driver/choices';
import type { Faces } from '../driver/dice';
import {
  askedAt,
  isComplete,
  openingOf,
  questionsAmong,
  sitesOf,
  stepsAfter,
  type Play,
  type Site,
} from '../driver/play';
import { facesIn } from '../evidence/faces';
import { namesIn } from '../evidence/names';
import { promptOf } from '../evidence/screen';
import { WORDS } from '../evidence/words';
import type { Demands, Parameter, Probing } from '../parameters';
import { wrong, type GameVerdict } from './gameVerdict';
import { isRefused, survey, withLastTrial, type Setting } from './survey';
import { troubleIn } from './trouble';

/** Enough players or dice to tell the first, the last and those between apart. */
const FEW = 3;
/** The shortest first. A fault may need a second die, or a third round or player, to show. */
const SHORT_GAMES: readonly Partial<Record<Parameter, number>>[] = [
  { rounds: 2, dice: 1, players: 2 },
  { rounds: 2, dice: 2, players: 2 },
  { rounds: 3, dice: 1, players: 3 },
];

/** What a program is judged as. */
export interface Task<Game = Probing> {
  readonly game: Game;
  readonly demands: Demands;
  /** The answers that a faulty piece may lose or distort. */
  readonly unreliable: readonly (Parameter | 'name')[];
}

/** A setting that is taken for a parameter. */
export interface Asked extends Setting {
  readonly parameter: Parameter;
  readonly typed: number;
}

/** A program that is set up for a game's scripts. */
export interface Setup extends Task {
  readonly plan: VerifiedPlan;
  readonly faces: Faces;
  readonly asked: Partial<Record<Parameter, Asked>>;
  /** The questions for numbers that set no parameter. */
  readonly others: readonly Setting[];
}

/** One for each way to give as many questions as possible a parameter, or the verdict that it runs into. */
export async function* setupsOf(task: Task, scouted: VerifiedPlan): AsyncGenerator<Setup | GameVerdict> {
  const { game, demands } = task;
  const [plan, settings] = await findSettings(task, game.preview ? await verify(scouted, game.preview) : scouted);
  const hasNames = namesIn(plan.sample).length > 0;
  const maySet = ({ effect }: Setting, parameter: Parameter): boolean => {
    if (parameter === 'sides') return effect === 'sides';
    // A preview is too short to show the goal, or the number of players without names.
    if (parameter === 'goal') return effect === 'none' || effect === 'unknown';
    if (parameter === 'players') return effect === (hasNames ? 'names' : game.preview ? 'none' : 'length');
    return effect === 'length';
  };

  let all: Asked[][] = [[]];
  for (const setting of settings) {
    const roles = (Object.keys(demands) as Parameter[])
      .filter((parameter) => maySet(setting, parameter))
      .map((parameter) => ({
        ...setting,
        parameter,
        typed: demands[parameter]?.value ?? bestTrial(setting, parameter),
      }));
    all = all.flatMap((taken) => {
      const free = roles.filter(({ parameter }) => taken.every((other) => other.parameter !== parameter));
      return [...free.map((role) => [...taken, role]), taken];
    });
  }
  const most = Math.max(...all.map(({ length }) => length));
  const agreement = (each: Asked[]): number => each.filter((asked) => worded(asked) === asked.parameter).length;
  for (const each of all.filter(({ length }) => length === most).sort((a, b) => agreement(b) - agreement(a))) {
    yield await setUp(task, plan, settings, each);
  }
}

async function findSettings(task: Task, plan: VerifiedPlan): Promise<[VerifiedPlan, Setting[]]> {
  const { game, demands } = task;
  const { sample } = plan;
  const early = game.preview ? openingOf(sample) : questionsAmong(stepsAfter(sample, undefined, sample.rolls[1]));
  const recurring = recurringIn(sample);
  const once = early.filter(({ site }) => !recurring.includes(site));
  const settings = await survey(game, plan, once);
  const sides = settings.find(({ effect }) => effect === 'sides');
  // The usual answers may have ended the game at once, by luck. Another die shows more of it.
  const other = sides && withLastTrial(plan, sides);
  if (other && sample.rolls.length === 1 && other.sample.rolls.length > 1) return findSettings(task, other);
  if (sides || !demands.sides?.mustAsk) return [plan, settings];

  const eachRound = early.filter((question) => !once.includes(question));
  return [plan, [...settings, ...(await survey(game, plan, eachRound)).filter(({ effect }) => effect === 'sides')]];
}

async function setUp(task: Task, base: VerifiedPlan, settings: Setting[], all: Asked[]): Promise<Setup | GameVerdict> {
  const { game, demands } = task;
  const plan = all.length > 0 ? await verify(withTyped(base, all), game.preview) : base;
  const { sample: play, session } = plan;
  const refused = all.find((each) => demands[each.parameter]?.value !== undefined && isRefused(play, each, each.typed));
  if (refused) {
    const { question, typed, parameter } = refused;
    // Nothing has shown that the question is for the goal.
    if (parameter === 'goal') return setUp(task, base, settings, all.toSpliced(all.indexOf(refused), 1));
    const evidence = { play, at: question.site, expected: say('expected.count', { what: parameter, count: typed }) };
    return wrong('shape', say('setting.refused', { prompt: promptOf(question), typed }), evidence);
  }

  const asked = byParameter(all);
  const faces = facesIn(play) ?? { lowest: 1, highest: asked.sides?.typed ?? DEFAULTS.sides };
  const others = settings.filter(({ question }) => !all.some((each) => each.question === question));
  return (game.preview ? undefined : troubleIn(play, session.program)) ?? { ...task, plan, faces, asked, others };
}

/** The setup with smaller answers, as far as the program takes them, and last the setup itself. */
export async function* shorterSetups(setup: Setup): AsyncGenerator<Setup, void, void> {
  const { game, demands } = setup;
  const asked = Object.values(setup.asked);
  const tried = new Set([asked.map(({ typed }) => typed).join()]);
  for (const sizes of SHORT_GAMES) {
    const all = asked.map((each) => ({
      ...each,
      typed: demands[each.parameter]?.value ?? sizes[each.parameter] ?? each.typed,
    }));
    const key = all.map(({ typed }) => typed).join();
    if (tried.has(key)) continue;
    tried.add(key);
    const plan = await verify(withTyped(setup.plan, all), game.preview);
    if (!isComplete(plan.sample) || all.some((each) => isRefused(plan.sample, each, each.typed))) continue;
    yield { ...setup, plan, asked: byParameter(all) };
  }
  yield setup;
}

/** A question without a visible effect is only taken for its parameter. */
export function provenSettingsOf({ asked }: Setup): Site[] {
  const proven = Object.values(asked).filter(({ effect }) => effect !== 'none' && effect !== 'unknown');
  return sitesOf(proven.map(({ question }) => question));
}

function withTyped(plan: AnswerPlan, all: readonly Asked[]): AnswerPlan {
  return withAnswers(plan, ...all.map(({ question, typed }) => [question.site, typed] as const));
}

function byParameter(all: readonly Asked[]): Setup['asked'] {
  return Object.fromEntries(all.map((each) => [each.parameter, each]));
}

/** Of the answers that the program is known to take: few players and dice, but many rounds and sides. */
function bestTrial({ trials }: Setting, parameter: Parameter): number {
  const values = trials.map(({ value }) => value);
  if (parameter !== 'players' && parameter !== 'dice') return Math.max(...values);
  return values.reduce((best, value) => (Math.abs(value - FEW) < Math.abs(best - FEW) ? value : best));
}

/** The questions that come in each round or turn. */
export function recurringIn(play: Play): Site[] {
  const later = questionsAmong(stepsAfter(play, play.rolls[0]));
  const beforeOnlyRoll = play.rolls.length === 1 ? play.questions.filter(({ typed }) => isNumber(typed)) : [];
  return sitesOf([...later, ...beforeOnlyRoll]).filter((site) => askedAt(play, site).length > 1);
}

/** The parameter that a prompt plainly speaks of. One about the sides tends to mention the dice too. */
export function worded({ question }: Setting): Parameter | undefined {
  const [first, second] = (['rounds', 'sides', 'dice'] as const).filter((each) => WORDS[each].test(promptOf(question)));
  return second === undefined || first === 'sides' ? first : undefined;
}
