import { DEFAULTS } from '../../rules/defaults';
import type { Die } from '../../rules/dice/die';
import { loneDieRules, type DieFact, type DieSetup } from '../../rules/dice/loneDie';
import { numberClaim } from '../replay/claims';
import type { Judge, Played } from '../replay/judge';
import { DIE_1 } from '../scenarios/dice';
import type { TraceStep } from '../../contract/trace';
import { STANDING_CLAIMS } from './standingClaims';

export const VALUE_CLAIM = numberClaim("The die's value");
export const VALUE_LESSON = 'A die keeps the value that it rolled until its next roll.';

export const dieJudge: Judge<DieSetup, Die, DieFact> = {
  rules: loneDieRules,
  actions: { rollDie: [] },
  claimRules: { value: VALUE_CLAIM, ...STANDING_CLAIMS },
  scenarioSets: { 'die-1': DIE_1 },
  readSetup: ({ sides = DEFAULTS.sides }) => ({ names: [], sides }),
  writeSetup: ({ sides }) => ({ sides }),
  writeChance: writeRolls,
  claims: ({ after }) => ({ value: after.value ?? undefined }),
  story: ({ step }) => (step.rolls?.length === 1 ? `the die rolled ${step.rolls[0]}` : 'the die was rolled'),
  lesson: (_, key) => (key === 'value' ? VALUE_LESSON : undefined),
};

export function writeRolls({
  facts,
}: Played<unknown, { type: string; rolls?: readonly number[] }>): Partial<TraceStep> {
  const rolls = facts.flatMap((fact) => fact.rolls ?? []);
  return rolls.length > 0 ? { rolls } : {};
}
