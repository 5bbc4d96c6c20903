import { DEFAULTS } from '../../rules/defaults';
import type { Die } from '../../rules/dice/die';
import { loneDieRules, type DieSetup } from '../../rules/dice/loneDie';
import type { Judge } from '../replay/judge';
import { STANDING_KEYS } from './players';

export const VALUE_LESSON = 'A die keeps the value that it rolled until its next roll.';

export const dieJudge: Judge<DieSetup, Die> = {
  rules: loneDieRules,
  actions: ['rollDie'],
  keys: ['value', ...STANDING_KEYS],
  readSetup: ({ sides = DEFAULTS.sides }) => ({ names: [], sides }),
  writeSetup: ({ sides }) => ({ sides }),
  claims: ({ after }) => ({ value: after.value ?? undefined }),
  story: ({ step }) => (step.rolls?.length === 1 ? `the die rolled ${step.rolls[0]}` : 'the die was rolled'),
  lesson: (_, key) => (key === 'value' ? VALUE_LESSON : undefined),
};
