import { CONSOLE_PL } from './console';
import { DICE_PL } from './dice';
import { FAIRNESS_PL } from './fairness';
import { HAND_IN_PL } from './handIn';
import { JAVA_PL } from './java';
import { RUBRIC_TESTS_PL } from './rubricTests';
import { SCENARIOS_PL } from './scenarios';
import { TURTLES_PL } from './turtles';

export const POLISH = {
  ...CONSOLE_PL,
  ...DICE_PL,
  ...FAIRNESS_PL,
  ...HAND_IN_PL,
  ...JAVA_PL,
  ...RUBRIC_TESTS_PL,
  ...SCENARIOS_PL,
  ...TURTLES_PL,
};
