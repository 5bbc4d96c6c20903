import type { Program } from '../jvm/studentJvm';
import type { Workbench } from '../lab';
import { lacking } from './judgeStop';
import type { Plan, Recording } from './raceRecord';
import { fault, METHOD_TOPICS, type Method, type Remark, type Topic } from './topics';

/** So many games of a plan in java/harness/turtles/RacePlan.java, each of so many races. */
interface Games {
  readonly plan: Plan;
  readonly games: number;
  readonly races: number;
}

/** Each is a run of its own, so that an endless loop costs only what it hides. */
const HEATS: readonly (readonly [Topic, ...Games[]])[] = [
  ['deal', { plan: 'OPENING', games: 16, races: 1 }, { plan: 'DRAWS', games: 2, races: 1 }],
  ['moves', { plan: 'EDGES', games: 6, races: 1 }],
  ['cards', { plan: 'MARATHON', games: 3, races: 1 }],
  ['cheating', { plan: 'CHEAT', games: 8, races: 1 }],
  ['points', { plan: 'SPRINT', games: 8, races: 1 }],
  // More races than players, so that somebody wins twice.
  ['series', { plan: 'SPRINT', games: 1, races: 7 }],
];

const SHORTCUTS: readonly [Topic, Games] = ['points', { plan: 'SHORTCUT', games: 2, races: 7 }];

export interface Heats {
  readonly recording: Recording;
  /** On the heats that could not be run. */
  readonly obstacles: readonly Remark[];
}

export async function runHeats(bench: Workbench, program: Program): Promise<Heats> {
  let recording: Recording = { methods: {}, aliases: {}, races: [] };
  const obstacles: Remark[] = [];
  const run = async ([topic, ...input]: (typeof HEATS)[number], index: number): Promise<void> => {
    const outcome = await bench.observe<Recording & { absent?: string }>(program, 'turtles.TurtleProbes.play', {
      input,
      seed: bench.rulings.seed * (HEATS.length + 1) + index,
    });
    if (outcome.status !== 'completed') {
      const { message, file, line } = outcome;
      obstacles.push({ topic: topicOf(message, topic), verdict: 'invalid', message, file, line });
    } else if (outcome.observations.absent) {
      obstacles.push(fault('deal', lacking(outcome.observations.absent)));
    } else {
      recording = { ...outcome.observations, races: [...recording.races, ...outcome.observations.races] };
    }
  };

  for (const [index, heat] of HEATS.entries()) {
    await run(heat, index);
    if (recording.races.length === 0) return { recording, obstacles };
  }
  if (!recording.races.some(({ number, points }) => number > 1 && points)) await run(SHORTCUTS, HEATS.length);
  return { recording, obstacles };
}

/** That of the method which got stuck, unless the heat is about a particular use of it. */
function topicOf(message: string, heat: Topic): Topic {
  const method = /^\w+\.(\w+)\(/.exec(message)?.[1] ?? '';
  const isParticular = { cheating: 'makeMove', cards: 'newRound', series: 'newGame' }[heat as string] === method;
  return isParticular || !(method in METHOD_TOPICS) ? heat : METHOD_TOPICS[method as Method];
}
