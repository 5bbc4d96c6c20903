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

const ROUNDS = 20;

/** Enough for three dice to show nearly all their sums. */
const ROUNDS_FOR_EVERY_SUM = 400;

/** What a program may throw because the grader's answer was not what it asked for. */
const WRONG_ANSWER = /InputMismatch|NumberFormat|NoSuchElement|IndexOutOfBounds|IllegalArgument/;

type TurnsSeen = Circumstances & (HelperSeen<Seats> | Stop);

interface Circumstances extends Omit<Attempt, 'outcome'> {
  /** Whether the game has variables, other than its players, that main may be meant to fill. */
  readonly hasState: boolean;
}

/** After a question: the exception that was thrown, or nothing if the method went on asking or ended the program. */
interface Stop {
  readonly stop: Stopped | false;
}

interface Played extends Attempt, Circumstances {
  readonly answers: readonly string[];
  readonly verdict: ClassVerdict;
  /** Of each method that was tried. */
  readonly tables: readonly Seats[];
}

export const takeTurnCheck = classCheck(
  {
    requirement: 'MultiplayerDiceGame: takeTurn',
    subject: MULTIPLAYER_CLASS,
    part: 'takeTurn',
    needs: DIE_AND_PLAYER_CHECKS,
  },
  async (experiment: Experiment<TurnsSeen>) => {
    // Dice that the players share have been charged elsewhere, and do no harm to one who plays alone.
    const seats = DIE_AND_PLAYER_CHECKS.some((check) => experiment.context.resultOf(check).learned?.isShared)
      ? 1
      : SETTING;
    const asItIs = await search(experiment, judgeAgainstDice, { seats, rounds: ROUNDS });
    const verdict = conclude(asItIs);
    if (verdict.status === 'pass') return verdict;

    const withSettings = await search(experiment, judgeSums, {
      seats,
      rounds: ROUNDS_FOR_EVERY_SUM,
      withSettings: true,
    });
    const second = conclude(withSettings);
    if (second.status === 'pass') return second;
    if (asItIs.attempts.some(showsWork)) return verdict;
    // A student could not repeat what happened only because main had not run.
    if (withSettings.attempts.some(showsWork)) return second;
    const mayNeedMain = asItIs.attempts.some(
      ({ hasState, tables }) => hasState && tables.length > 0 && !tables.some(rollsAnyDie),
    );
    return mayNeedMain && verdict.status === 'fail' ? undecided(say('takeTurn.needsMain')) : verdict;
  },
);

function search(
  experiment: Experiment<TurnsSeen>,
  judge: (seats: Seats) => ClassVerdict,
  input: object,
): Promise<Search<Played>> {
  return searchAnswers(likelyAnswers(experiment.program, 'takeTurn', SETTING), async (answers) => {
    let played: Omit<Played, 'answers' | 'verdict' | 'outcome'> = {
      questions: 0,
      lastQuestion: 0,
      hasState: false,
      tables: [],
    };
    const observe = (seen: TurnsSeen): ClassVerdict => {
      const { questions, lastQuestion, hasState } = seen;
      played = {
        questions,
        lastQuestion,
        hasState,
        tables: 'stop' in seen ? [] : seen.trials.map((each) => each.seen),
      };
      if (!('stop' in seen)) return judgeHelper('takeTurn', seen, judge);
      if (!seen.stop) return undecided(say('takeTurn.noAnswers'));
      const thrown = WRONG_ANSWER.test(seen.stop.thrown?.text ?? '') ? undefined : seen.stop.thrown;
      return judgeStop({ ...seen.stop, thrown }, experiment.program, experiment.context.types);
    };
    const verdict = await experiment.run(observe, { ...input, answers });
    const outcome = verdict.status === 'pass' ? 'right' : played.tables.length > 0 ? 'wrong' : 'stopped';
    return { ...played, answers, verdict, outcome };
  });
}

function showsWork({ questions, tables }: Played): boolean {
  return tables.some((seats) => scoresAnything(seats) || (questions > 0 && rollsAnyDie(seats)));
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
