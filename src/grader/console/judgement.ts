import { DIE, PLAYER } from '../labs/dice/roles';
import type { Program } from '../java/jvm/studentJvm';
import { noted, type Judgement } from '../engine/unconverted';
import { methodNamed, placeOf } from '../java/sources/javaType';
import { stepsAfter } from './driver/play';
import type { Evidence } from './ruling';
import type { Found } from './search';
import { transcriptOf } from './transcript';

/** The ruling as a line of the report. */
export function judgementOf({ verdict, message, notes = {}, evidence, way }: Found): Judgement {
  const { program } = way.session;
  const { entry } = program;
  if (verdict === 'pass') return noted({ verdict, message: `Played ${entry.simpleName}.main. ${message}` }, notes);
  const transcript = evidence && transcriptOf(evidence);
  return { verdict, message, ...((evidence && placeIn(evidence, program)) ?? placeOf(entry, 'main')), transcript };
}

/** A crash is where it happened. Any other fault is in the game's own code, not in the Die or Player that it calls. */
function placeIn(
  { play, until, at, method }: Evidence,
  { types }: Program,
): { file: string; line: number } | undefined {
  const owner = types.find((type) => method !== undefined && methodNamed(type, method));
  if (owner) return placeOf(owner, method);
  const last = stepsAfter(play, undefined, until).findLast((step) => step.type !== 'end');
  const frames = [at ?? last?.site ?? []].flat().flatMap(({ type, line }) => {
    const declaring = types.find(({ binaryName }) => binaryName === type);
    return declaring ? { declaring, line } : [];
  });
  const frame = frames.find(({ declaring }) => DIE.likeness(declaring) + PLAYER.likeness(declaring) === 0) ?? frames[0];
  return frame && { file: frame.declaring.file, line: frame.line };
}
