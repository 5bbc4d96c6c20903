import type { Program } from '../../java/jvm/studentJvm';
import type { Workbench } from '../../engine/lab';
import type { Finding } from './diceNotes';
import { DIE, PLAYER } from './roles';

/** The methods for which java/harness/dice/Mends.java puts in working ones: the student's names, by the handout's. */
export type Mends = Record<string, string | readonly string[]>;

/** What the checks so far have found in one hand-in. */
interface History {
  readonly findings: Map<string, Finding>;
  /** The die's members that give its number of sides. */
  sides: readonly string[];
}

const histories = new WeakMap<Workbench, History>();

export function historyOf(bench: Workbench): History {
  const history = histories.get(bench) ?? { findings: new Map<string, Finding>(), sides: [] };
  histories.set(bench, history);
  return history;
}

/** Only a fault that has been charged is mended, so a class that was not checked is taken as it is. */
export function mendsFor(bench: Workbench, { types, entry }: Program): Mends {
  const { findings, sides } = historyOf(bench);
  const [die, player] = [DIE, PLAYER].map((role) => types.find((type) => type === bench.cast.get(role)));
  const isFaulty = (experiment: string): boolean => (findings.get(experiment)?.verdict ?? 'pass') !== 'pass';
  const nameOf = (experiment: string): string => findings.get(experiment)?.method ?? experiment;

  const mends: Mends = {};
  if (die && die !== entry && ['sides', 'roll', 'samples'].some(isFaulty)) {
    Object.assign(mends, { roll: nameOf('roll'), sides });
  }
  if (!player) return mends;
  for (const part of ['score', 'increaseScore', 'addDie', 'rollDice', 'getDieValue'].filter(isFaulty)) {
    mends[part] = nameOf(part);
  }
  return mends;
}
