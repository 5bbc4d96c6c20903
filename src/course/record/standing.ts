import { ungraded } from '../../grader/gradeHandIn';
import { worded } from '../../grader/resultsOf';
import { undecided, type Verdict } from '../../grader/engine/verdict';
import { requirementsNamed, say, type Message } from '../../messages/message';
import { word } from '../../messages/wording';
import { lowersMark } from '../gradebook/sheetMarks';
import type { LookReason, MarkedStudent, StudentMark } from '../markedClass';
import { markStudent } from '../rubric/markStudent';
import { criteriaOf, maxPointsOf, type Rubric } from '../rubric/rubric';
import { judgeDecisions, subjectOf, type JudgedDecision } from './decisions';
import {
  attemptThatCounts,
  studentIn,
  type AttemptReport,
  type StudentRecord,
  type StudentState,
} from './studentRecord';

/** Where one student stands. */
export interface Standing {
  /** Without results while it `isGrading`, and unless it `isActive`. */
  readonly marked: MarkedStudent;
  /** The markers' comments that set nothing, as sentences for the student. */
  readonly comments: readonly string[];
  readonly decisions: readonly JudgedDecision[];
  readonly isGrading: boolean;
  /** Whether there is work or a decision. */
  readonly isActive: boolean;
}

/** One student's mark, from their record alone, and that of the partner whose work they share. */
export function standingOf(record: StudentRecord, rubric: Rubric, partner?: StudentRecord): Standing {
  const student = studentIn(record.state);
  const author = partner ?? record;
  const decisions = judgeDecisions(record, rubric, partner);
  const counting = [...decisions, ...(partner ? sharedDecisions(decisions, judgeDecisions(partner, rubric)) : [])];
  const hasWork = attemptThatCounts(author) !== undefined;
  const isGrading = hasWork && !author.report;
  const isActive = hasWork || decisions.some(({ state }) => state === 'in-force' || state === 'waiting');
  const comments = counting.flatMap((each) => commentIn(each) ?? []).map((message) => word(message, rubric));
  const found = { comments, decisions, isGrading, isActive };
  if (isGrading || !isActive) {
    const mark = {
      status: isGrading ? 'undecided' : 'missing',
      points: 0,
      maxPoints: maxPointsOf(rubric),
      text: '',
    } as const;
    return { ...found, marked: { ...student, sources: [], results: [], notes: [], mark, needsLook: [] } };
  }

  const report = author.report ?? reportOfVerdict(rubric, { ...undecided(say('handIn.nothing')), missing: true });
  const { mark, needsLook, ...marking } = markStudent(report.results, rubric, {
    decisions: counting.flatMap(({ requirement, value, comment = '' }) =>
      value === undefined ? [] : { requirement, value, comment },
    ),
    problems: report.doubts,
    isDraft: author.state.placement?.rows.some(({ isDraft }) => isDraft),
  });
  const isWaiting = counting.some(({ state }) => state === 'waiting');
  const lowered = isWaiting ? [] : loweredMarks(record.state, mark, counting, rubric);
  const isHeld = isWaiting || lowered.length > 0;
  const partnersName = partner && studentIn(partner.state).name;
  return {
    ...found,
    marked: {
      ...student,
      partner: partner?.id,
      sources: author.sources ?? [],
      ...marking,
      notes: [
        ...(partnersName ? [word(say('handIn.sharedWith', { name: partnersName }), rubric)] : []),
        ...report.notes,
      ],
      mark: isHeld ? { status: 'undecided', points: mark.points, maxPoints: mark.maxPoints, text: '' } : mark,
      needsLook: [
        ...needsLook,
        ...counting.flatMap(({ reason }) => reason ?? []),
        ...lowered,
        ...gradebookReasons(record.state, !isHeld && mark.status === 'marked'),
      ],
    },
  };
}

/** The same verdict on every requirement, for work that the grader has not seen. */
export function reportOfVerdict(rubric: Rubric, verdict: Verdict, doubts: readonly Message[] = []): AttemptReport {
  const nothing = { matchedChoices: [], solvedFolders: [] };
  const verdicts = ungraded(criteriaOf(rubric), verdict);
  return { ...worded({ ...nothing, verdicts, notes: [], doubts }, rubric), ...nothing, codePages: [] };
}

/** Those of the partner's decisions that the student's own do not set aside. */
function sharedDecisions(own: readonly JudgedDecision[], partners: readonly JudgedDecision[]): JudgedDecision[] {
  const settled = own.filter(({ value }) => value !== undefined).map(subjectOf);
  const isSetAside = (decision: JudgedDecision): boolean =>
    settled.includes(subjectOf(decision)) || (decision.state === 'waiting' && settled.includes('the mark'));
  return partners.filter((decision) => !isSetAside(decision));
}

function commentIn({ state, result, comment, requirement, file, line }: JudgedDecision): Message | undefined {
  if (state !== 'in-force' || result !== undefined || !comment) return undefined;
  if (file !== undefined && line !== undefined)
    return say('handIn.teacherSaysOfLine', { file, line: String(line), comment });
  const subject = file ?? (requirement && requirementsNamed(requirement));
  return subject === undefined
    ? say('handIn.teacherSays', { comment })
    : say('handIn.teacherSaysOf', { subject, comment });
}

/** Only a decision on the whole mark, made after the sheet's mark was seen, may lower one that we did not write. */
function loweredMarks(
  { placement, sheetMarks = {} }: StudentState,
  mark: StudentMark,
  decisions: readonly JudgedDecision[],
  rubric: Rubric,
): LookReason[] {
  if (mark.status !== 'marked') return [];
  const lastWord = decisions.find(({ value, requirement, earlier }) => value !== undefined && !requirement && !earlier);
  const cells = (placement?.rows ?? []).flatMap(({ id, kept }) => {
    const found = sheetMarks[id];
    const isForeign = found?.foreignSince !== undefined && found.foreignSince >= (lastWord?.version ?? 0);
    return isForeign && !kept && lowersMark(found, mark, rubric) ? found.cell : [];
  });
  return [...new Set(cells)].map((cell) => ({
    kind: 'sheetHigher',
    message: `The gradebook has ${cell}, which was not written here, and ${mark.text} would lower it. It stays until you set the mark.`,
  }));
}

function gradebookReasons({ placement }: StudentState, isMarked: boolean): LookReason[] {
  if (placement?.obstacle) return [{ kind: 'noGradebookRow', message: placement.obstacle }];
  return (isMarked ? (placement?.rows ?? []) : []).flatMap(({ kept }) =>
    kept ? { kind: 'gradebookKept', message: kept } : [],
  );
}
