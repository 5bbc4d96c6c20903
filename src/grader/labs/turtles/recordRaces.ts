import type { Message } from '../../../messages/message';
import type { CheckContext } from '../../engine/check';
import { fail, stopped } from '../../engine/verdict';
import type { Program } from '../../java/jvm/studentJvm';
import type { Plan, Recording } from './recording';
import { METHODS, on, type Method, type RaceVerdict, type Requirement } from './requirements';

interface Batch {
  readonly plans: readonly Plan[];
  readonly tests: Requirement;
  /** If this method hangs here even with simple moves, that is charged to `tests`, not to its usual requirement. */
  readonly through?: Method;
}

/** Each is a probe of its own, so that an endless loop in one leaves the others' races. */
const BATCHES: readonly Batch[] = [
  { plans: ['OPENING', 'DRAWS'], tests: 'deal' },
  { plans: ['EDGES'], tests: 'moves' },
  { plans: ['RESHUFFLES'], tests: 'cards', through: 'newRound' },
  { plans: ['ILLEGAL_CARD'], tests: 'illegalCard', through: 'makeMove' },
  { plans: ['FINISH'], tests: 'points' },
  { plans: ['SERIES'], tests: 'series' },
];

const IF_NO_TURN_ENDS: Batch = { plans: ['DEAL'], tests: 'deal' };
const IF_NO_SERIES_ENDS: Batch = { plans: ['LIFTED_SERIES'], tests: 'series', through: 'newGame' };

/** `stops` are the verdicts on the batches that came to no end. */
export async function recordRaces(
  context: CheckContext,
  program: Program,
): Promise<{ recording: Recording; stops: RaceVerdict[] }> {
  let recording: Recording = { methods: {}, aliases: {}, races: [] };
  const stopsByMethod = new Map<string, RaceVerdict>();

  const play = async ({ plans, tests, through }: Batch, index: number, simpleMoves: boolean): Promise<boolean> => {
    const outcome = await context.observe<Recording & { absent?: Message }>(program, 'turtles.TurtleProbes.play', {
      input: { plans, simpleMoves },
      seed: context.rulings.seed * (BATCHES.length + 1) + index,
    });
    if (outcome.status === 'completed') {
      const { absent, races } = outcome.observations;
      if (absent) stopsByMethod.set('newGame', on('deal', fail(absent)));
      else recording = { ...outcome.observations, races: [...recording.races, ...races] };
      return true;
    }
    const { method = '' } = outcome;
    const isParticular = simpleMoves && method === through;
    const requirement = isParticular || !Object.hasOwn(METHODS, method) ? tests : METHODS[method as Method];
    if (isParticular || !stopsByMethod.has(method)) {
      stopsByMethod.set(method, on(requirement, stopped(outcome), { endsRace: true }));
    }
    return false;
  };

  for (const [index, batch] of BATCHES.entries()) {
    const isPlayed = !stopsByMethod.has('makeMove') && (await play(batch, index, false));
    if (!isPlayed) await play(batch, index, true);
    if (recording.races.length === 0) break;
  }
  if (recording.races.length === 0) {
    if (!stopsByMethod.has('newGame')) await play(IF_NO_TURN_ENDS, 0, false);
  } else if (!recording.races.some(({ number, points }) => number > 1 && points)) {
    await play(IF_NO_SERIES_ENDS, BATCHES.length, true);
  }
  return { recording, stops: [...stopsByMethod.values()] };
}
