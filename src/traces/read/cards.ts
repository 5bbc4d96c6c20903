import { TURTLES, type Turtle } from '../../rules/turtles/card';
import type { TraceCard } from '../../contract/trace';
import { integer, isObject, nameIn, objectOf, type Reader } from './values';

export const turtle = nameIn(TURTLES);

const anyCard = objectOf<TraceCard>({ turtle, move: integer }, { required: ['turtle', 'move'], ignored: 'all' });

/** Most of a race's trace is cards, so a well-formed one takes a short cut. */
export const card: Reader<TraceCard> = (value) =>
  isObject(value) && Number.isSafeInteger(value.move) && TURTLES.includes(value.turtle as Turtle)
    ? (value as unknown as TraceCard)
    : anyCard(value);
