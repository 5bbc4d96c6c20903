import type { Scenario, TracePlayer } from '../../contract/trace';

/** A scenario whose steps say only what is tried and what chance gives. */
export type ScenarioDraft = Omit<Scenario, 'set' | 'game'>;

/** Plain ASCII, so that a harness's output encoding never decides a mark. */
const NAMES = ['Anna', 'Bo', 'Cecylia', 'Dawid', 'Elin'];

export function players(count: number): TracePlayer[] {
  return NAMES.slice(0, count).map((name) => ({ name }));
}
