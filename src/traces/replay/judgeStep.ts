import { itemAt } from '../../rules/lists';
import { isRefusal, type Setup } from '../../rules/rulebook';
import { Unreadable } from '../read/values';
import type { StateKey, TraceState, TraceStep } from '../../contract/trace';
import { sameClaim, type ClaimRule } from './claims';
import { chanceDeviation, missingClaim } from './followScenario';
import { actionOf, claimsAfter, type Context, type Fault, type FaultKey, type Judge, type Played } from './judge';
import { TraceChance } from './traceChance';

export interface StepFault extends Fault {
  /** Set if the step departs from this ruling and from nothing in the handout. */
  readonly ruling?: string;
}

/** The states that the step may have led to; if there are none, what is wrong with it. */
export interface StepOutcome<State> {
  readonly states: State[];
  readonly finding?: StepFault;
  /** Whether any claim was compared. */
  readonly compared?: boolean;
}

export function judgeStep<State>(judge: Judge<Setup, State>, before: State, context: Context): StepOutcome<State> {
  const step = itemAt(context.trace.steps, context.index);
  for (const key of judge.actions[step.action] ?? []) {
    if (step[key] === undefined) throw new Unreadable(`"${key}" is missing`);
  }

  const awaited = judge.rules.awaitedPlayer(before);
  const outOfTurn = awaited !== null && step.playerId !== undefined && step.playerId !== awaited;
  // Stopping a player who acts out of turn is right. A scenario never asks for it.
  if (outOfTurn && step.refused && !context.scenario)
    return judgeClaims(judge, { step, before, after: before, facts: [] }, context);

  const chance = new TraceChance(step);
  const outcome = judge.rules.apply(before, actionOf(judge, step), chance);
  const played: Played<State> = isRefusal(outcome)
    ? { step, before, after: before, facts: [], refusal: outcome }
    : { step, before, after: outcome.state, facts: outcome.facts };

  const fault =
    (outOfTurn ? turnFault(awaited, step) : refusalFault(played)) ??
    (played.refusal ? undefined : (chance.finish() ?? chanceDeviation(context)));
  if (fault) return { states: [], finding: explained(judge, played, fault, [fault.key], context) };
  return judgeClaims(judge, played, context);
}

function turnFault(awaited: number, { playerId }: TraceStep): Fault {
  const sentence = `It is the turn of player ${awaited}, but in yours player ${playerId} acts.`;
  return { key: 'playerId', expected: awaited, actual: playerId, sentence };
}

function refusalFault({ step: { refused = false }, refusal }: Played<unknown>): Fault | undefined {
  if (refused === (refusal !== undefined)) return undefined;
  const sentence = refusal
    ? `That should be refused, as ${refusal.reason}, but yours allowed it.`
    : 'That is allowed, but yours refused it.';
  return { key: 'refused', expected: !refused, actual: refused, sentence };
}

function judgeClaims<State>(judge: Judge<Setup, State>, played: Played<State>, context: Context): StepOutcome<State> {
  const movedOn = judge.unseenMove?.(played.after);
  const readings = movedOn === undefined ? [played] : [played, { ...played, after: movedOn }];
  const actual = played.step.state ?? {};
  const states: State[] = [];
  let compared = false;
  let closest: { reading: Played<State>; expected: TraceState; wrong: StateKey[] } | undefined;

  for (const reading of readings) {
    const expected = claimsAfter(judge, reading);
    const wrong: StateKey[] = [];
    let key: StateKey;
    for (key in actual) {
      const right = expected[key];
      if (right === undefined) continue;
      compared = true;
      if (right === actual[key]) continue;
      if (!sameClaim(judge.claimRules, key, expected, actual) && !judge.excuses?.(reading, key, context))
        wrong.push(key);
    }
    if (wrong.length === 0) {
      const missing = missingClaim(context, expected);
      if (missing) return { states: [], finding: missing };
      states.push(reading.after);
    } else if (!closest || wrong.length < closest.wrong.length) closest = { reading, expected, wrong };
  }
  if (states.length > 0 || !closest) return { states, compared };

  const { reading, expected } = closest;
  const rules = Object.entries(judge.claimRules) as [StateKey, ClaimRule][];
  const broken = rules.filter(([key]) => closest.wrong.includes(key));
  const wrong = broken.map(([key]) => key);
  const [key, rule] = itemAt(broken, 0);
  const scoresBefore = judge.rules.standing(played.before).scores;
  const actor = judge.rules.awaitedPlayer(played.before);
  const sentence = rule.mismatch(expected[key], actual[key], { scoresBefore, actor });
  const fault = { key, expected: expected[key], actual: actual[key], sentence };
  return { states, finding: explained(judge, reading, fault, wrong, context) };
}

function explained<State>(
  judge: Judge<Setup, State>,
  played: Played<State>,
  fault: Fault,
  wrong: readonly FaultKey[],
  context: Context,
): StepFault {
  const ruling = context.scenario?.basis === 'handout' ? undefined : judge.departure?.(played, wrong, context);
  const lesson = ruling === undefined ? judge.lesson(played, fault.key) : undefined;
  return { ...fault, ruling, sentence: `${judge.story(played)}. ${fault.sentence}${lesson ? ` ${lesson}` : ''}` };
}
