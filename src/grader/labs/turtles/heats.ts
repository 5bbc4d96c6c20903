import type { Program, Stopped } from '../../java/jvm/studentJvm';
import type { CheckContext } from '../../engine/check';
import { lacking } from './judgeStop';
import type { Plan, Recording } from './raceRecord';
import { fault, METHOD_TOPICS, type Method, type Remark, type Topic } from './topics';

/** So many games of a plan in java/harness/turtles/RacePlan.java, each of so many races. */
interface Games {
  readonly plan: Plan;
  readonly games: number;
  readonly races: number;
}

interface Heat {
  readonly topic: Topic;
  /** If this method hangs here and even in gentle play, the fault is the topic's, not the method's own. */
  readonly tries?: Method;
  readonly games: readonly Games[];
}

/** Each is a run of its own, so that an endless loop costs only what it hides. */
const HEATS: readonly Heat[] = [
  {
    topic: 'deal',
    games: [
      { plan: 'OPENING', games: 16, races: 1 },
      { plan: 'DRAWS', games: 2, races: 1 },
    ],
  },
  { topic: 'moves', games: [{ plan: 'EDGES', games: 6, races: 1 }] },
  { topic: 'cards', tries: 'newRound', games: [{ plan: 'MARATHON', games: 3, races: 1 }] },
  { topic: 'cheating', tries: 'makeMove', games: [{ plan: 'CHEAT', games: 8, races: 1 }] },
  { topic: 'points', games: [{ plan: 'SPRINT', games: 8, races: 1 }] },
  // More races than players, so that somebody wins twice.
  { topic: 'series', games: [{ plan: 'SPRINT', games: 1, races: 7 }] },
];

const ONLY_DEALS: Heat = { topic: 'deal', games: [{ plan: 'DEAL', games: 30, races: 1 }] };
const SHORTCUTS: Heat = {
  topic: 'series',
  tries: 'newGame',
  games: [{ plan: 'SHORTCUT', games: 2, races: 7 }],
};

export interface Heats {
  readonly recording: Recording;
  /** On the heats that could not be run. */
  readonly obstacles: readonly Remark[];
}

export async function runHeats(bench: CheckContext, program: Program): Promise<Heats> {
  let recording: Recording = { methods: {}, aliases: {}, races: [] };
  const absences: Remark[] = [];
  /** By the method that was stopped. */
  const stops = new Map<string, Remark>();

  /** Gently, every turtle is put back on the start before each move, and only forward cards are played. */
  const run = async (heat: Heat, index: number, gently: boolean): Promise<boolean> => {
    const outcome = await bench.observe<Recording & { absent?: string }>(program, 'turtles.TurtleProbes.play', {
      input: heat.games.map((games) => ({ gently, ...games })),
      seed: bench.rulings.seed * (HEATS.length + 1) + index,
    });
    if (outcome.status !== 'completed') {
      const method = methodOf(outcome);
      const isParticular = gently && method === heat.tries;
      const { message, file, line } = outcome;
      const topic = isParticular ? heat.topic : topicOf(method, heat);
      if (isParticular || !stops.has(method))
        stops.set(method, { topic, verdict: 'invalid', fatal: true, message, file, line });
      return false;
    }
    const { absent, races } = outcome.observations;
    if (absent) absences.push(fault('deal', lacking(absent)));
    else recording = { ...outcome.observations, races: [...recording.races, ...races] };
    return true;
  };

  for (const [index, heat] of HEATS.entries()) {
    const isRun = !stops.has('makeMove') && (await run(heat, index, false));
    if (!isRun && !needsDistance(heat)) await run(heat, index, true);
    if (recording.races.length > 0) continue;
    if (absences.length === 0 && !stops.has('newGame')) await run(ONLY_DEALS, index, false);
    return { recording, obstacles: [...absences, ...stops.values()] };
  }
  if (!recording.races.some(({ number, points }) => number > 1 && points)) await run(SHORTCUTS, HEATS.length, true);
  return { recording, obstacles: [...absences, ...stops.values()] };
}

function needsDistance({ games }: Heat): boolean {
  return games.some(({ plan }) => plan === 'SPRINT' || plan === 'EDGES');
}

function methodOf({ message }: Stopped): string {
  return /^\S+\.(\w+)\(/.exec(message)?.[1] ?? '';
}

function topicOf(method: string, heat: Heat): Topic {
  return Object.hasOwn(METHOD_TOPICS, method) ? METHOD_TOPICS[method as Method] : heat.topic;
}
