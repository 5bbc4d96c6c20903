import { HAND_IN_SV } from './handIn';
import { RUBRIC_TESTS_SV } from './rubricTests';
import { SCENARIOS_SV } from './scenarios';
import { TURTLES_SV } from './turtles';

export const SWEDISH = { ...HAND_IN_SV, ...SCENARIOS_SV, ...TURTLES_SV, ...RUBRIC_TESTS_SV };
