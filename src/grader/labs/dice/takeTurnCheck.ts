import { isSameMessage, say, sequence } from '../../../messages/message';
import { range } from '../../../rules/lists';
import { undecided, withNotes } from '../../engine/verdict';
import type { Stopped } from '../../java/jvm/studentJvm';
import { likelyAnswers, searchAnswers, type Attempt, type Search } from './answerSearch';
import { classCheck, type ClassVerdict, type Experiment } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { judgeStop } from './exceptions';
import { judgeHelper, MULTIPLAYER_CLASS, type HelperSeen } from './helperMethods';
import { DIE_AND_PLAYER_CHECKS } from './playerDiceChecks';
import { judgeAgainstDice, judgeSums, rollsAnyDie, scoresAnything, SETTING, type Seats } from './rounds';

const AS_IT_IS = { rounds: 20, withSettings: false };
/** Enough rounds for three dice to show nearly all their sums. */
const WITH_SETTINGS = { rounds: 400, withSettings: true };

/** What a program may throw because the grader's answer was not what it asked for. */
const WRONG_ANSWER = /InputMismatch|NumberFormat|NoSuchElement|IndexOutOfBounds|IllegalArgument/;

interface TurnsSeen extends HelperSeen<Seats>, Omit<Attempt, 'outcome'> {
  /** Whether the game has variables, other than its players, that main may be meant to fill. */
  readonly hasState: boolean;
  /** In place of the trials, after a question: the exception, or false if the method went on asking or exited. */
  readonly stop?: Stopped | false;
}

interface Played extends Attempt, Pick<TurnsSeen, 'hasState' | 'trials'> {
  readonly answers: readonly string[];
  readonly verdict: ClassVerdict;
}

export const takeTurnCheck = classCheck(MULTIPLAYER_CLASS, 'takeTurn', DIE_AND_PLAYER_CHECKS, async (experiment) => {
  const asItIs = await search(experiment, judgeAgainstDice, AS_IT_IS);
  const verdict = conclude(asItIs);
  if (verdict.status === 'pass') return verdict;

  const withSettings = await search(experiment, judgeSums, WITH_SETTINGS);
  const second = conclude(withSettings);
  if (second.status === 'pass') return second;
  if (asItIs.attempts.some(showsWork)) return verdict;
  // A student could not repeat what happened only because main had not run.
  if (withSettings.attempts.some(showsWork)) return second;
  const mayNeedMain = asItIs.attempts.some(
    ({ hasState, trials }) => hasState && trials.length > 0 && !trials.some(({ seen }) => rollsAnyDie(seen)),
  );
  return mayNeedMain && verdict.status === 'fail' ? undecided(say('takeTurn.needsMain')) : verdict;
});

function search(experiment: Experiment, judge: (seats: Seats) => ClassVerdict, input: object): Promise<Search<Played>> {
  const { context, program } = experiment;
  // Dice that the players share have been charged elsewhere, and do no harm to one who plays alone.
  const seats = DIE_AND_PLAYER_CHECKS.some((check) => context.resultOf(check).learned?.isShared) ? 1 : SETTING;
  return searchAnswers(likelyAnswers(program, 'takeTurn', SETTING), async (answers) => {
    let seen: Partial<TurnsSeen> = {};
    const judgeTurns = (turns: TurnsSeen): ClassVerdict => {
      seen = turns;
      if (turns.stop === undefined) return judgeHelper('takeTurn', turns, judge);
      if (!turns.stop) return undecided(say('takeTurn.noAnswers'));
      const thrown = WRONG_ANSWER.test(turns.stop.thrown?.text ?? '') ? undefined : turns.stop.thrown;
      return judgeStop({ ...turns.stop, thrown }, program, context.types);
    };
    const verdict = await experiment.run(judgeTurns, { ...input, seats, answers });
    const { questions = 0, lastQuestion = 0, hasState = false, trials = [] } = seen;
    const outcome = verdict.status === 'pass' ? 'right' : trials.length > 0 ? 'wrong' : 'stopped';
    return { questions, lastQuestion, hasState, trials, answers, verdict, outcome };
  });
}

function showsWork({ questions, trials }: Played): boolean {
  return trials.some(({ seen }) => scoresAnything(seen) || (questions > 0 && rollsAnyDie(seen)));
}

/** A method that asks fails only if some answers made it roll, and none that could be found made it score right. */
function conclude({ attempts, gaveUp }: Search<Played>): ClassVerdict {
  const right = attempts.find(({ outcome }) => outcome === 'right');
  const played = right ?? attempts.find((each) => each.questions === 0 || (showsWork(each) && !gaveUp));
  if (!played) {
    const [first] = attempts;
    const stopsAlike = first && attempts.every(({ verdict }) => isSameMessage(verdict.message, first.verdict.message));
    return stopsAlike && first.outcome === 'stopped' ? first.verdict : undecided(say('takeTurn.noAnswers'));
  }
  const { verdict, questions, answers } = played;
  if (questions === 0) return verdict;
  const typed = range(questions).map((question) => (answers[question] ? `"${answers[question]}"` : 'Enter'));
  const asks = say('takeTurn.asks', { answers: typed });
  return right
    ? withNotes(verdict, { 'take-turn-asks': asks } satisfies DiceNotes)
    : { ...verdict, message: sequence(verdict.message, asks) };
}
