import { GAME_KINDS, type GameKind } from '../../rules/registry';
import { POINT_RULES } from '../../rules/turtles/state';
import { JUDGES } from '../games/judges';
import type { Trace, TracePlayer, TraceSetup, TraceState, TraceStep } from '../../contract/trace';
import { clipped } from '../../support/words';
import { card, turtle } from './cards';
import { flag, integer, integerFrom, isObject, listOf, Mistyped, nameIn, objectOf, text, Unreadable } from './values';
import type { JsonPath, Reader } from './values';

/** What a creation body holds besides rule settings. */
const CREATION_KEYS = ['seed', 'label', 'access', 'turnSeconds', 'clockStarts', 'rolls', 'deck'];

const integers = listOf(integer);
const hands = listOf(listOf(card));
const player = objectOf<TracePlayer>({ name: text, turtle }, { ignored: 'all' });

const setup = objectOf<TraceSetup>(
  {
    players: listOf(player),
    player,
    sides: integerFrom(1, 1_000_000),
    rounds: integerFrom(1, 2 ** 31 - 1),
    dice: integerFrom(1, 100),
    goal: integerFrom(1, 2 ** 31 - 1),
    fieldCount: integerFrom(2, 100),
    pointTo: nameIn(POINT_RULES),
    playingOrder: integers,
    hands,
    cardSet: listOf(card),
  },
  { ignored: CREATION_KEYS },
);

function traceReader(game: GameKind): Reader<Trace> {
  const { actions, claimRules } = JUDGES[game];
  const step = objectOf<TraceStep>(
    {
      action: nameIn(Object.keys(actions)),
      playerId: integer,
      rolls: integers,
      guess: integer,
      card,
      drawn: card,
      playingOrder: integers,
      hands,
      abandon: flag,
      refused: flag,
      state: objectOf<TraceState>(Object.fromEntries(Object.entries(claimRules).map(([key, { read }]) => [key, read]))),
    },
    { required: ['action'] },
  );
  // Other keys are passed over, so that a scenario with its states filled in is a trace.
  const body = objectOf<Partial<Trace> & Pick<Trace, 'steps'>>(
    { name: text, scenario: text, setup, steps: listOf(step) },
    { required: ['steps'], ignored: 'all' },
  );
  return (value) => ({ game, setup: {}, ...body(value) });
}

const head = objectOf<Pick<Trace, 'game'>>({ game: nameIn(GAME_KINDS) }, { required: ['game'], ignored: 'all' });
const READERS = Object.fromEntries(GAME_KINDS.map((game) => [game, traceReader(game)])) as Record<
  GameKind,
  Reader<Trace>
>;

/** The trace with names in their own letter case and no nulls. `value` is not changed. Throws `Unreadable`. */
export function parseTrace(value: unknown): Trace {
  try {
    return READERS[head(value).game](value);
  } catch (error) {
    if (!(error instanceof Mistyped)) throw error;
    const isStep = isObject(value) && 'action' in value;
    const hint = isStep ? ' This looks like a single step: a trace has "game", "setup" and a list of "steps".' : '';
    throw new Unreadable(`${subjectOf(error.path)} ${error.message}.${hint}`, error.path);
  }
}

/** Steps count from 1 in messages, so their index is not shown as part of the path. */
function subjectOf(path: JsonPath): string {
  const [first, index, ...rest] = path;
  if (first === undefined) return 'A trace';
  if (first !== 'steps' || typeof index !== 'number') return quotedPath(path);
  return rest.length === 0 ? `Step ${index + 1}` : `Step ${index + 1}: ${quotedPath(rest)}`;
}

function quotedPath(path: JsonPath): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${clipped(part, 40)}`));
  return `"${parts.join('').slice(1)}"`;
}
