import { useRef, useState } from 'preact/hooks';
import type { DecisionContent } from '../../../../contract/decisions';
import type { StudentRow, StudentView } from '../../../../contract/marking';
import { counted } from '../../../../support/words';
import { focusEvidence } from '../../report/StudentPanel';
import { useLoaded, type Loaded } from '../../report/useLoaded';
import { Refusal, studentPath } from '../api';
import { useMarking } from '../markingContext';
import { describeDecision } from './describeDecision';

/** One student, and the way to decide on them. */
export interface Desk {
  readonly student: StudentRow;
  readonly work: Loaded<StudentView>;
  /** What others have done to this student while they were open here. */
  readonly news: readonly string[];
  readonly acknowledge: () => void;
  /** Tells whether it was saved. `others` get the same decisions. */
  readonly decide: (contents: readonly DecisionContent[], others?: readonly StudentRow[]) => Promise<boolean>;
}

export function useDesk(student: StudentRow): Desk {
  const { api, live, students } = useMarking();
  const read = (): Promise<StudentView> => api.json(studentPath(student.id));
  const work = useLoaded(read, [student.version]);
  const [, redraw] = useState({});
  const isSending = useRef(false);

  // The student as the marker knows them. A decision is sent with this version, so it cannot replace one that came
  // in a moment before the click, although the page has already drawn that.
  const known = useRef<StudentView>(undefined);
  const newsIn = (now: StudentView): string[] => {
    const before = known.current ?? now;
    const decided = now.decisions
      .filter(({ id }) => !live.own.has(id) && !before.decisions.some((each) => each.id === id))
      .map((decision) => `${decision.by} has just ${describeDecision(decision, students)}.`);
    return now.attempt === before.attempt ? decided : ['A new attempt has just come.', ...decided];
  };
  const know = (view: StudentView | undefined): void => {
    if (view && view.version >= (known.current?.version ?? 0)) known.current = view;
  };
  const news =
    work.value && !isSending.current && work.value.version > (known.current?.version ?? Infinity)
      ? newsIn(work.value)
      : [];
  if (news.length === 0 && !isSending.current) know(work.value);

  const send: Desk['decide'] = async (contents, others = []) => {
    const [first] = contents;
    if (!known.current || !first) return false;
    isSending.current = true;
    const targets = [known.current, ...others].map(({ id, version }) => ({ id, expectedVersion: version }));
    const subject = contents.length > 1 ? { ...first, requirement: counted(contents.length, 'requirement') } : first;
    const who = others.length > 0 ? `${student.name} and ${counted(others.length, 'other')}` : student.name;
    if (others.length > 0) live.tell({ text: `Saving for ${who}…` });
    try {
      const versions = await live.decide(contents, targets, `${who}: you ${describeDecision(subject, students)}.`);
      known.current = { ...known.current, version: versions.get(student.id) ?? known.current.version };
      focusEvidence();
      return true;
    } catch (error) {
      const isStale = error instanceof Refusal && error.problem.code === 'stale-version';
      const text = isStale ? await whyStale(others.length > 0) : (error as Error).message;
      live.fail({ text: error instanceof Refusal ? `Not saved for ${who}. ${text}` : text, studentId: student.id });
      return false;
    } finally {
      isSending.current = false;
      redraw({});
    }
  };
  const whyStale = async (isShared: boolean): Promise<string> => {
    const now = await read().catch(() => undefined);
    const changes = now ? newsIn(now).join(' ') : '';
    know(now);
    return `${changes || `${isShared ? 'One of them' : student.name} has just changed.`} Look, and decide again if you still want to.`;
  };

  // What was pressed before a refusal was shown falls with it.
  const refusals = useRef(0);
  const decide: Desk['decide'] = (contents, others) => {
    const refusedBefore = refusals.current;
    return live.inTurn(async () => {
      const isSaved = refusals.current === refusedBefore && (await send(contents, others));
      if (!isSaved) refusals.current = refusedBefore + 1;
      return isSaved;
    });
  };

  const acknowledge = (): void => {
    know(work.value);
    focusEvidence();
    redraw({});
  };
  return { student, work, news, acknowledge, decide };
}
