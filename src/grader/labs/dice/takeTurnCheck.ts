import { listInWords, range } from '../../../rules/lists';
import { noted } from '../../engine/notes';
import { likelyAnswers, searchAnswers, type Attempt, type Search } from './answerSearch';
import type { Experiment, Trial } from './classCheck';
import type { DiceNotes, Finding } from './diceNotes';
import { judgeHelper, type HelperSeen } from './helperMethods';
import { historyOf } from './substitutions';
import { judgeAgainstDice, judgeSums, rollsAnyDie, scoresAnything, SETTING, type Seats } from './rounds';

const ROUNDS = 20;

/** Enough for three dice to show nearly all their sums. */
const ROUNDS_FOR_EVERY_SUM = 400;

const IDLE =
  'Called without main, takeTurn rolled no die of the players and gave no points. ' +
  'It may need something that main sets up, so a person should look.';

type TurnsSeen = Circumstances & (HelperSeen<Seats> | Stop);

interface Circumstances extends Omit<Attempt, 'outcome'> {
  /** Whether the game has variables, other than its players, that main may be meant to fill. */
  readonly hasState: boolean;
}

/** After a question: the exception that was thrown, or nothing if the method went on asking or ended the program. */
interface Stop {
  readonly stop: string;
}

interface Played extends Attempt, Circumstances {
  readonly answers: readonly string[];
  readonly finding: Finding;
  /** Of each method that was tried. */
  readonly tables: readonly Seats[];
}

export const takeTurnExperiment: Experiment<TurnsSeen> = {
  requirement: 'MultiplayerDiceGame: takeTurn',
  name: 'takeTurn',
  async decide(trial) {
    // Dice that the players share have been charged elsewhere, and do no harm to one who plays alone.
    const seats = [...historyOf(trial.bench).findings.values()].some(({ isShared }) => isShared) ? 1 : SETTING;
    const asItIs = await search(trial, judgeAgainstDice, { seats, rounds: ROUNDS });
    const finding = conclude(asItIs);
    if (finding.verdict === 'pass') return finding;

    const withSettings = await search(trial, judgeSums, { seats, rounds: ROUNDS_FOR_EVERY_SUM, withSettings: true });
    const second = conclude(withSettings);
    if (second.verdict === 'pass') return second;
    if (asItIs.attempts.some(showsWork)) return finding;
    // A student could not repeat what happened only because main had not run.
    if (withSettings.attempts.some(showsWork)) return second;
    const mayNeedMain = asItIs.attempts.some(
      ({ hasState, tables }) => hasState && tables.length > 0 && !tables.some(rollsAnyDie),
    );
    return mayNeedMain && finding.verdict === 'fail' ? { verdict: 'invalid', message: IDLE } : finding;
  },
};

function search(trial: Trial<TurnsSeen>, judge: (seats: Seats) => Finding, input: object): Promise<Search<Played>> {
  return searchAnswers(likelyAnswers(trial.program, 'takeTurn', SETTING), async (answers) => {
    let played: Omit<Played, 'answers' | 'finding' | 'outcome'> = {
      questions: 0,
      lastQuestion: 0,
      hasState: false,
      tables: [],
    };
    const observe = (seen: TurnsSeen): Finding => {
      const { questions, lastQuestion, hasState } = seen;
      played = {
        questions,
        lastQuestion,
        hasState,
        tables: 'stop' in seen ? [] : seen.trials.map((each) => each.seen),
      };
      return 'stop' in seen ? { verdict: 'invalid', message: seen.stop } : judgeHelper('takeTurn', seen, judge);
    };
    const finding = await trial.run(observe, { ...input, answers });
    const outcome = finding.verdict === 'pass' ? 'right' : played.tables.length > 0 ? 'wrong' : 'stopped';
    return { ...played, answers, finding, outcome };
  });
}

function showsWork({ questions, tables }: Played): boolean {
  return tables.some((seats) => scoresAnything(seats) || (questions > 0 && rollsAnyDie(seats)));
}

/** A method that asks fails only if some answers made it roll, and none that could be found made it score right. */
function conclude({ attempts, gaveUp }: Search<Played>): Finding {
  const right = attempts.find(({ outcome }) => outcome === 'right');
  const played = right ?? attempts.find((each) => each.questions === 0 || (showsWork(each) && !gaveUp));
  if (!played) {
    const [stop, ...others] = new Set(
      attempts.map(({ finding }) => (finding.verdict === 'invalid' ? finding.message : '')),
    );
    const lost =
      'takeTurn asks for input, and the grader found no answers with which it plays a round. A person should look.';
    return { verdict: 'invalid', message: stop && others.length === 0 ? stop : lost };
  }
  const { finding, questions, answers } = played;
  if (questions === 0) return finding;
  const typed = range(questions).map((question) => (answers[question] ? `"${answers[question]}"` : 'Enter'));
  const asks = `takeTurn asks for input, and was answered with ${listInWords(typed)}.`;
  return right
    ? noted(finding, { 'take-turn-asks': asks } satisfies DiceNotes)
    : { ...finding, message: `${finding.message} ${asks}` };
}
