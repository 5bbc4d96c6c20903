import { CONSOLE } from './console';
import { DICE } from './dice';
import { FAIRNESS } from './fairness';
import { HAND_IN } from './handIn';
import { JAVA } from './java';
import { RUBRIC_TESTS } from './rubricTests';
import { SCENARIOS } from './scenarios';
import { TURTLES } from './turtles';

/**
 * Every sentence of a verdict, in ICU MessageFormat. Each text is one literal, from which the compiler reads the values
 * that it needs. A code that begins with `hint.` gives the answer away.
 */
export const ENGLISH = {
  ...HAND_IN,
  ...JAVA,
  ...FAIRNESS,
  ...DICE,
  ...SCENARIOS,
  ...CONSOLE,
  ...TURTLES,
  ...RUBRIC_TESTS,
} as const;
