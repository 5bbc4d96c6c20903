import { checkTrace } from '../../traces/checkTrace';
import { sameItems } from '../../traces/replay/claims';
import type { CheckResult } from '../../traces/result';
import type { Trace, TraceStep } from '../../traces/trace';
import { cardName, DECK, HAND_SIZE, sameCard, TURTLES, type Card } from '../../rules/turtles/card';
import { deckDifference } from './cards';
import { mapFields, type RaceRecord } from './raceRecord';
import { ownDeck, traceRace, type RaceContext } from './raceTrace';
import { fault, note, type Remark, type Topic } from './topics';

export interface JudgedRace {
  readonly remarks: readonly Remark[];
  /** The requirements that the race put to the test before anything went wrong. */
  readonly exercised: readonly Topic[];
}

export function judgeRace(recorded: RaceRecord, context: RaceContext): JudgedRace {
  const race = context.strict ? recorded : withAllTurtles(recorded);
  const misplaced = startFault(race);
  if (misplaced) return { remarks: [misplaced], exercised: [] };
  const { trace, ending } = traceRace(race, context);
  if (!trace) return { remarks: ending ? [ending] : [], exercised: [] };

  const deck = ownDeck(race, context);
  const difference = deck && deckDifference(deck, context.deck ?? DECK);
  if (difference && context.deck) return { remarks: [fault('deal', difference)], exercised: [] };
  const deckNotes = difference
    ? [note('deal', `Your deck of ${deck.length} cards is not two of each; the handout allows that.`)]
    : [];

  const { result } = checkTrace(trace, 'race', context.strict);
  const stopped = result.note === undefined ? result : checkTrace(trace, 'race', true).result;
  const rightSteps = stopped.verdict === 'pass' ? trace.steps : trace.steps.slice(0, (stopped.step ?? 1) - 1);
  const remark = stopped.verdict === 'pass' ? ending : remarkOn(result, topicOf(stopped, trace), race);
  return { remarks: remark ? [remark, ...deckNotes] : deckNotes, exercised: exercisedBy(rightSteps, trace, race) };
}

/** A game of fewer than five may leave out the turtles that nobody owns. */
function withAllTurtles(race: RaceRecord): RaceRecord {
  const present = [...(race.fields?.flat() ?? []), ...race.turns.map((turn) => turn.turtle)];
  const absent = TURTLES.filter((turtle) => !present.includes(turtle));
  return mapFields(race, ([start = [], ...rest]) => [[...start, ...absent], ...rest]);
}

function startFault({ fields }: RaceRecord): Remark | undefined {
  if (!fields || (sameItems(fields[0] ?? [], TURTLES) && fields.flat().length === TURTLES.length)) return undefined;
  const board = fields.map((field) => `[${field.join(', ')}]`).join(' ');
  return fault(
    'deal',
    `newGame must put each turtle on the first field and leave the rest empty, but the board is ${board}.`,
  );
}

function topicOf({ step, key }: CheckResult, { steps }: Trace): Topic {
  const wrong = step === undefined ? undefined : steps[step - 1];
  if (!wrong) return 'deal';
  if (wrong.action === 'winGame') return 'points';
  if (isCheat(wrong, steps)) return 'cheating';
  return key === 'fields' || key === 'refused' ? 'moves' : 'cards';
}

function isCheat(step: TraceStep, steps: readonly TraceStep[]): boolean {
  const hand = step.card && (steps[steps.indexOf(step) - 1]?.state?.cards as Card[] | undefined);
  return hand !== undefined && !hand.some((card) => sameCard(card, step.card as Card));
}

function remarkOn({ name: _name, ...result }: CheckResult, topic: Topic, race: RaceRecord): Remark {
  if (result.note !== undefined) return note(topic, result.note);
  return { ...result, topic, message: reworded(result, race) ?? result.message };
}

/** For the checker's sentences that speak of a trace file, or of one race where the student counts several. */
function reworded({ key, step, actual }: Omit<CheckResult, 'name'>, race: RaceRecord): string | undefined {
  if (key === 'drawn') {
    return `Step ${step}: newRound drew ${cardName(actual as Card)}, but every copy of it is in a hand or in the trash.`;
  }
  if (key === 'hands') return `newGame dealt ${cardName(actual as Card)} more often than the deck has it.`;
  if (key !== 'scores' || !race.pointsBefore) return undefined;
  const [before, after] = [race.pointsBefore, race.points ?? {}].map((points) => Object.values(points).join(', '));
  return `The points were ${before} before the race and ${after} after it. winGame adds one to the winner's.`;
}

function exercisedBy(steps: readonly TraceStep[], { setup }: Trace, { number }: RaceRecord): Topic[] {
  const draws = steps.filter((step) => step.drawn).length;
  const pileSize = (setup.cardSet?.length ?? 0) - (setup.hands?.length ?? 0) * HAND_SIZE;
  const scored = steps.at(-1)?.action === 'winGame';
  const evidence: Record<Topic, boolean> = {
    deal: steps.length > 0,
    turns: draws > 0,
    moves: scored || steps.some((step) => step.state?.fields?.slice(1).some((field) => field.length > 1)),
    cards: draws > pileSize,
    cheating: steps.some((step) => step.refused && isCheat(step, steps)),
    points: scored,
    series: scored && number > 1,
  };
  return (Object.keys(evidence) as Topic[]).filter((topic) => evidence[topic]);
}
