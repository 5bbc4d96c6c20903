import { say } from '../../../messages/message';
import { DEFAULTS } from '../../../rules/defaults';
import { verify, withAnswer, type VerifiedPlan } from '../driver/answerPlan';
import { facesIn } from '../driver/dice';
import { promptOf, sitesOf, type Play, type Site } from '../driver/play';
import { namesIn } from '../evidence/names';
import { isNumber, WORDS } from '../evidence/words';
import type { Asked, Parameter, Setup, Task } from '../game';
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

/** One for each way to give as many questions as possible a parameter, or the verdict that it runs into. */
export async function* setupsOf(task: Task, scouted: VerifiedPlan): AsyncGenerator<Setup | GameVerdict> {
  const { game, demands } = task;
  const [plan, settings] = await findSettings(task, game.preview ? await verify(scouted, game.preview) : scouted);
  // A preview is too short to show the goal, or the number of players without names.
  const effects: Record<Parameter, Setting['effect'][]> = {
    players: [namesIn(plan.sample).length > 0 ? 'names' : game.preview ? 'none' : 'length'],
    dice: ['length'],
    rounds: ['length'],
    sides: ['sides'],
    goal: ['none', 'unknown'],
  };

  let ways: Asked[][] = [[]];
  for (const setting of settings) {
    const roles = (Object.keys(demands) as Parameter[])
      .filter((each) => effects[each].includes(setting.effect))
      .map((each) => ({ ...setting, parameter: each, typed: demands[each]?.value ?? bestTrial(setting, each) }));
    ways = ways.flatMap((taken) => {
      const free = roles.filter(({ parameter }) => taken.every((other) => other.parameter !== parameter));
      return [...free.map((role) => [...taken, role]), taken];
    });
  }
  const most = Math.max(...ways.map(({ length }) => length));
  const agreement = (way: Asked[]): number => way.filter((asked) => worded(asked) === asked.parameter).length;
  for (const way of ways.filter(({ length }) => length === most).sort((a, b) => agreement(b) - agreement(a))) {
    yield await setUp(task, plan, settings, way);
  }
}

async function findSettings(task: Task, plan: VerifiedPlan): Promise<[VerifiedPlan, Setting[]]> {
  const { game, demands } = task;
  const { sample } = plan;
  const early = sample.until(sample.rolls[game.preview ? 0 : 1]).questions;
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
  const { plan, asked } = await typeIn(task, base, all);
  const play = plan.sample;
  const refused = all.find((each) => task.demands[each.parameter]?.value && isRefused(play, each, each.typed));
  if (refused) {
    const { question, typed, parameter } = refused;
    // Nothing has shown that the question is for the goal.
    if (parameter === 'goal') return setUp(task, base, settings, all.toSpliced(all.indexOf(refused), 1));
    const evidence = { play, at: question.site, expected: say('expected.count', { what: parameter, count: typed }) };
    return wrong('shape', say('setting.refused', { prompt: promptOf(question), typed }), evidence);
  }

  const faces = facesIn(play) ?? { lowest: 1, highest: asked.sides?.typed ?? DEFAULTS.sides };
  const others = settings.filter(({ question }) => !all.some((each) => each.question === question));
  return (task.game.preview ? undefined : troubleIn(play)) ?? { ...task, plan, faces, asked, others };
}

/** The setup with smaller answers, as far as the program takes them, and last the setup itself. */
export async function* shorterSetups(setup: Setup): AsyncGenerator<Setup, void, void> {
  const tried = [Object.values(setup.asked)];
  for (const sizes of SHORT_GAMES) {
    const all = Object.values(setup.asked).map((each) => ({
      ...each,
      typed: setup.demands[each.parameter]?.value ?? sizes[each.parameter] ?? each.typed,
    }));
    if (tried.some((other) => other.every(({ typed }, index) => typed === all[index]?.typed))) continue;
    tried.push(all);
    const { plan, asked } = await typeIn(setup, setup.plan, all);
    const isTaken = plan.sample.isComplete && !all.some((each) => isRefused(plan.sample, each, each.typed));
    if (isTaken) yield { ...setup, plan, asked };
  }
  yield setup;
}

async function typeIn({ game }: Task, base: VerifiedPlan, all: Asked[]): Promise<Pick<Setup, 'plan' | 'asked'>> {
  const typed = all.reduce((plan, each) => withAnswer(plan, each.question.site, each.typed), base);
  const asked = Object.fromEntries(all.map((each) => [each.parameter, each]));
  return { plan: all.length > 0 ? await verify(typed, game.preview) : base, asked };
}

/** Of the answers that the program is known to take: few players and dice, but many rounds and sides. */
function bestTrial({ trials }: Setting, parameter: Parameter): number {
  const values = trials.map(({ value }) => value);
  if (parameter !== 'players' && parameter !== 'dice') return Math.max(...values);
  return values.reduce((best, value) => (Math.abs(value - FEW) < Math.abs(best - FEW) ? value : best));
}

/** The questions that come in each round or turn. */
export function recurringIn(play: Play): Site[] {
  const later = play.after(play.rolls[0]).questions;
  const beforeOnlyRoll = play.rolls.length === 1 ? play.questions.filter(({ typed }) => isNumber(typed)) : [];
  return sitesOf([...later, ...beforeOnlyRoll]).filter((site) => play.askedAt(site).length > 1);
}

/** The parameter that a prompt plainly speaks of. One about the sides tends to mention the dice too. */
export function worded({ question }: Setting): Parameter | undefined {
  const [first, second] = (['rounds', 'sides', 'dice'] as const).filter((each) => WORDS[each].test(promptOf(question)));
  return second === undefined || first === 'sides' ? first : undefined;
}
