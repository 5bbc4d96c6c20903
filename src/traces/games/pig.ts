import { DEFAULTS } from '../../rules/defaults';
import { itemAt } from '../../rules/lists';
import { pigRules, type PigSetup, type PigState } from '../../rules/pig/pig';
import { isRefusal } from '../../rules/rulebook';
import { numberClaim, sameClaim } from '../replay/claims';
import { claimsAfter, type Context, type FaultKey, type Judge, type Played } from '../replay/judge';
import { TraceChance } from '../replay/traceChance';
import { PIG_1 } from '../scenarios/pig';
import type { StateKey } from '../../contract/trace';
import { VALUE_CLAIM, VALUE_LESSON, writeRolls } from './die';
import { MAX_PLAYERS, readNames, writePlayers } from './players';
import { STANDING_CLAIMS } from './standingClaims';

const { scores, ...otherStandingClaims } = STANDING_CLAIMS;

export const pigJudge: Judge<PigSetup, PigState> = {
  rules: pigRules,
  actions: { roll: [], hold: [] },
  claimRules: { value: VALUE_CLAIM, scores, pot: numberClaim('The pot'), ...otherStandingClaims },
  scenarioSets: { 'pig-1': PIG_1 },
  readSetup: (setup) => ({ names: readNames(setup, 2, MAX_PLAYERS), goal: setup.goal ?? DEFAULTS.goal }),
  writeSetup: ({ names, goal }) => ({ players: writePlayers(names), goal }),
  writeChance: writeRolls,
  claims: ({ before, after, facts }) => ({
    pot: after.pot,
    // After a refusal it is anyone's guess whose die is meant.
    value: facts.length === 0 ? undefined : (itemAt(after.players, before.turn).dice[0]?.value ?? undefined),
  }),
  story({ step, before, refusal }) {
    if (refusal?.refused === 'game-over')
      return `player ${before.turn} had won with ${scoreOf(before)}, then came a ${step.action}`;
    const rolled = !refusal && step.rolls?.length === 1 ? `rolled ${step.rolls[0]}` : 'rolled';
    const action = step.action === 'hold' ? 'held' : rolled;
    return `player ${before.turn} had ${scoreOf(before)} banked and ${before.pot} in the pot, then ${action}`;
  },
  lesson,
  excuses({ step, before, after }, key, { trace, index }) {
    if (key !== 'pot' || !pigRules.standing(after).finished) return false;
    // A program may leave its loop at the win, with the banked pot still in its variable.
    return step.state?.pot === (step.refused ? trace.steps[index - 1]?.state?.pot : before.pot);
  },
  departure,
};

function scoreOf({ players, turn }: PigState): number {
  return itemAt(players, turn).score;
}

function lesson({ step, after, facts }: Played<PigState>, key: FaultKey): string | undefined {
  if (key === 'value') return VALUE_LESSON;
  if (key === 'finished' || key === 'winnerIds') return `The first player to bank ${after.setup.goal} or more wins.`;
  if (key === 'playerId') return 'Player 0 begins, and the turn passes in id order after a hold or a 1.';
  if (key !== 'scores' && key !== 'pot' && key !== 'currentPlayerId') return undefined;
  if (facts.length === 0) return 'A refused action changes nothing.';
  if (step.action === 'hold') return 'Holding adds the pot to the score, empties the pot and passes the turn.';
  if (step.rolls?.[0] !== 1) return 'A 2 to 6 goes into the pot, and the same player chooses again.';
  return key === 'scores' ? 'A 1 clears only the pot.' : 'A 1 clears the pot and passes the turn.';
}

function potWouldWin(state: PigState): boolean {
  return state.pot > 0 && scoreOf(state) + state.pot >= state.setup.goal;
}

/** The handout lets a program declare the win as soon as the score and the pot together reach the goal. */
function departure(played: Played<PigState>, wrong: readonly FaultKey[], context: Context): string | undefined {
  const { step, before, after } = played;
  const ruling = 'a pot that would reach the goal wins nothing until it is held';
  if (step.refused) {
    const saidToGoOn = context.trace.steps[context.index - 1]?.state?.finished === false;
    const explained = wrong[0] === 'refused' && potWouldWin(before) && (step.action === 'roll' || !saidToGoOn);
    return explained ? ruling : undefined;
  }

  const actual = step.state ?? {};
  const held = pigRules.apply(after, { type: 'hold' }, new TraceChance({}));
  if (!potWouldWin(after) || isRefusal(held) || actual.finished === false) return undefined;
  const won = claimsAfter(pigJudge, { ...played, after: held.state });
  const fitsTheWin = (key: FaultKey): boolean =>
    key === 'currentPlayerId' || (key in won && sameClaim(pigJudge.claimRules, key as StateKey, won, actual));
  return wrong.every(fitsTheWin) ? ruling : undefined;
}
