import { HAND_IN_PL } from './handIn';
import { RUBRIC_TESTS_PL } from './rubricTests';
import { SCENARIOS_PL } from './scenarios';
import { TURTLES_PL } from './turtles';

export const POLISH = { ...HAND_IN_PL, ...SCENARIOS_PL, ...TURTLES_PL, ...RUBRIC_TESTS_PL };
