import { CONSOLE_SV } from './console';
import { DICE_SV } from './dice';
import { FAIRNESS_SV } from './fairness';
import { HAND_IN_SV } from './handIn';
import { JAVA_SV } from './java';
import { RUBRIC_TESTS_SV } from './rubricTests';
import { SCENARIOS_SV } from './scenarios';
import { TURTLES_SV } from './turtles';

export const SWEDISH = {
  ...CONSOLE_SV,
  ...DICE_SV,
  ...FAIRNESS_SV,
  ...HAND_IN_SV,
  ...JAVA_SV,
  ...RUBRIC_TESTS_SV,
  ...SCENARIOS_SV,
  ...TURTLES_SV,
};
