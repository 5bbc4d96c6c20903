import type { CommentList, DecisionContent, DecisionTarget, UsedComment } from '../../contract/decisions';
import type { Decided } from '../../contract/marking';
import { readRequirement, readResult, resultText } from '../../course/overrides/readResult';
import {
  fullPointsOf,
  judgeDecisions,
  presentWork,
  subjectOf,
  type JudgedDecision,
} from '../../course/record/decisions';
import type { DecisionBody } from '../../course/record/studentRecord';
import type { Decision } from '../../course/rubric/markStudent';
import { requirementIn, type Rubric } from '../../course/rubric/rubric';
import { groupBy } from '../../support/groupBy';
import { invalidField, Problem } from '../problem';
import { isId, newId } from '../secrets';
import type { Shared } from './assignmentService';
import { listedIn, partnerIn, type Book } from './book';
import { claimBy, type Caller } from './books';
import { MAX_DECISIONS, requireAtMost } from './limits';
import { decisionOf, type KeptStudent } from './stored';
import { storedRow } from './studentViews';

const LISTED_COMMENTS = 200;
/** The latest ones, among which comments to reuse are looked for. */
const SEARCHED_DECISIONS = 3000;
const DECISION_BYTES = 300;

/** A decision, before it is tied to one student's work. */
type Content = Omit<DecisionBody, 'attempt' | 'work' | 'partnersWork'>;

/** What markers decide. Each decision marks only its own students anew. */
export class DecisionService {
  constructor(private readonly shared: Shared) {}

  decide(id: string, targets: readonly DecisionTarget[], given: DecisionContent, caller: Caller): Promise<Decided> {
    const { books, budget } = this.shared;
    const ids = targets.map((target) => target.id);
    if (new Set(ids).size < ids.length) throw invalidField('students', 'has a student twice');
    return books.change(id, async (book) => {
      let rows: Decided['students'] | undefined;
      const decisionId = await book.once(claimBy(caller, ['decision', targets, given]), async () => {
        const content = contentOf(given, book.rubric);
        const students = await book.students(ids, content.file === undefined ? [] : ['sources']);
        if (content.partner !== undefined) await requirePairable(book, ids, content.partner);
        const made = { id: newId(), by: caller.name };
        const decisions = targets.flatMap((target) => {
          const student = listedIn(students, target.id);
          const partner = partnerIn(students, student);
          const earlier = judgeDecisions(student, book.rubric, partner);
          requireAtMost(MAX_DECISIONS, earlier.length + 1, 'decisions on a student');
          requireSeen(student, earlier, content, target, caller);
          requireLine(partner ?? student, content);
          const contents = content.earlier ? settled(student, earlier, given, content, book.rubric) : [content];
          return contents.map((each) => ({
            ...made,
            studentId: student.id,
            body: { ...each, ...presentWork(student, partner) },
          }));
        });
        budget.admitMove(caller.client, decisions.length * (DECISION_BYTES + (content.comment?.length ?? 0)));
        await book.addDecisions(decisions);
        rows = await book.remark(ids, { touch: true, edit: () => (subjectOf(content) ? { before: undefined } : {}) });
        return made.id;
      });
      return { id: decisionId, students: rows ?? (await book.rows.students.load(ids, [])).map(storedRow) };
    });
  }

  /** For all its students. Whatever it replaced counts again. */
  async undo(id: string, decisionId: string, { name }: Caller): Promise<Decided> {
    const { books, settler } = this.shared;
    let mayFreeRow = false;
    const students = await books.change(id, async (book) => {
      const rows = isId(decisionId) ? await book.rows.students.decisions({ id: decisionId }) : [];
      if (rows.length === 0) throw new Problem('decision-not-found', 'The assignment has no such decision.');
      const touch = rows.some(({ undoneBy }) => undoneBy === null);
      if (touch) await book.rows.students.undo(decisionId, name);
      const ids = [...new Set(rows.map(({ studentId }) => studentId))];
      // The decision may have been all that kept a hand-in from this student's row in the sheet.
      const found = [...(await book.students(ids, [])).values()];
      mayFreeRow = found.some(({ state }) => state.identity.rowId !== undefined && state.placement?.obstacle);
      if (mayFreeRow) await book.unsettle();
      return book.remark(ids, { touch });
    });
    if (mayFreeRow) await settler.settle(id);
    return { id: decisionId, students };
  }

  async comments(id: string): Promise<CommentList> {
    const found = await this.shared.books.read(id, ({ rows }) =>
      rows.students.decisions({ undoneBy: null }, SEARCHED_DECISIONS),
    );
    const used = found.map(decisionOf).filter(({ comment, earlier }) => comment && !earlier);
    const comments = [
      ...groupBy(used, ({ comment, requirement }) => JSON.stringify([comment, requirement])).values(),
    ].map((uses): UsedComment => ({
      comment: uses[0].comment ?? '',
      requirement: uses[0].requirement,
      uses: uses.length,
    }));
    return { comments: comments.sort((a, b) => b.uses - a.uses).slice(0, LISTED_COMMENTS) };
  }
}

/** How a result is stored. */
export function resultOf(
  value: Decision['value'],
  requirement: string | undefined,
  rubric: Rubric,
): Pick<Content, 'result' | 'outOf'> {
  return {
    result: resultText(value),
    outOf: typeof value === 'number' ? fullPointsOf(rubric, requirement) : undefined,
  };
}

function refuser(field: string, opening = ''): (cause: string) => never {
  return (cause) => {
    const message = opening ? opening + cause : cause.replace(/^./, (initial) => initial.toUpperCase());
    throw new Problem('invalid-request', message, [{ path: field, message }]);
  };
}

function contentOf(given: DecisionContent, rubric: Rubric): Content {
  const { result, earlier, partner, file, line } = given;
  const comment = given.comment?.trim() || undefined;
  const [kind, other] = (['result', 'earlier', 'partner', 'file'] as const).filter(
    (field) => given[field] !== undefined,
  );
  if (other) throw invalidField(other, `cannot be sent together with ${kind}. Send two decisions`);
  if (line !== undefined && file === undefined) throw invalidField('line', 'needs a file');
  if (partner !== undefined && given.requirement)
    throw invalidField('requirement', 'cannot be sent together with partner');
  if (!comment && (!kind || kind === 'file'))
    throw invalidField('', 'must have a result, a comment, earlier or partner');
  const weighted = readRequirement(rubric, given.requirement ?? '', refuser('requirement'));
  const requirement = weighted?.name;
  const value = result === undefined ? undefined : readResult(rubric, weighted, String(result), refuser('result'));
  return {
    requirement,
    comment,
    file,
    line,
    earlier,
    partner,
    ...(value !== undefined && resultOf(value, requirement, rubric)),
  };
}

/** Two markers never overwrite each other unseen. */
function requireSeen(
  student: KeptStudent,
  earlier: readonly JudgedDecision[],
  content: Content,
  { expectedVersion }: DecisionTarget,
  { name }: Caller,
): void {
  const { version, name: who } = storedRow(student.stored);
  if (expectedVersion === version) return;
  if (expectedVersion !== undefined) {
    throw new Problem(
      'stale-version',
      `You expected version ${expectedVersion}, but ${who} is at version ${version}. Read them again, then decide.`,
    );
  }
  const subject = content.earlier ? undefined : subjectOf(content);
  const others = earlier.find(
    (each) => each.state === 'in-force' && each.earlier !== 'drop' && each.by !== name && subjectOf(each) === subject,
  );
  if (!subject || !others) return;
  throw new Problem(
    'stale-version',
    `${others.by} has decided ${subject} for ${who}. To replace that, send "expectedVersion": ${version}.`,
  );
}

function requireLine({ sources = [] }: KeptStudent, { file, line = 1 }: Content): void {
  if (file === undefined) return;
  const source = sources.find(({ path }) => path === file);
  if (!source) throw invalidField('file', "must be the path of one of the student's sources");
  const lines = source.text.split('\n').length;
  if (line > lines) throw invalidField('line', `must be at most ${lines}`);
}

/** Work is shared straight from the one who has it. */
async function requirePairable(book: Book, ids: readonly string[], partnerId: string): Promise<void> {
  if (ids.includes(partnerId)) throw invalidField('partner', 'must be another student');
  const { partner } = await book.student(partnerId, []);
  if (partner) throw invalidField('partner', `shares the work of ${partner.id}. Name that student`);
  const [sharing] = await book.rows.students.sharingWith(ids);
  if (sharing !== undefined) throw invalidField('partner', `cannot be set while ${sharing} shares this student's work`);
}

/** For each decision that is waiting: a copy of it for the present work, or one that only takes its place. */
function settled(
  student: KeptStudent,
  decisions: readonly JudgedDecision[],
  given: DecisionContent,
  content: Content,
  rubric: Rubric,
): Content[] {
  const { earlier, comment } = content;
  const isMeant = (decision: JudgedDecision): boolean =>
    !given.requirement || subjectOf(decision) === subjectOf(content);
  const waiting = decisions.filter((decision) => decision.reason && isMeant(decision));
  if (waiting.length === 0)
    throw new Problem(
      'nothing-waiting',
      `No such decision on ${storedRow(student.stored).name} is waiting to be kept or dropped.`,
    );
  return waiting.map(({ requirement, result, partner, ...old }, index): Content => {
    if (earlier === 'drop') return { earlier, requirement, partner, comment: index === 0 ? comment : undefined };
    const weighted = requirementIn(rubric, requirement);
    const value =
      result === undefined
        ? undefined
        : readResult(rubric, weighted, result, refuser('earlier', 'That cannot be kept, as '));
    return {
      earlier,
      requirement,
      partner,
      comment: comment ?? old.comment,
      ...(value !== undefined && resultOf(value, requirement, rubric)),
    };
  });
}
