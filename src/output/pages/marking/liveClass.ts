import type { AssignmentView, RoundView } from '../../../contract/assignments';
import type { DecisionContent, DecisionTarget } from '../../../contract/decisions';
import type { Decided, StudentList, StudentRow } from '../../../contract/marking';
import { counted } from '../../../support/words';
import { pause, RETRY_MS } from '../../../web/api/request';
import { Refusal, type Api } from './api';

const WAIT_SECONDS = 25;
/** Grading changes a class many times a second. */
const LEAST_GAP_MS = 300;
/** The contract's limit on a shared decision. */
const MOST_SHARING = 200;

export interface Notice {
  readonly text: string;
}

export interface Failure extends Notice {
  /** Whom it was to be about. A decision that is saved for them takes it away. */
  readonly studentId?: string;
}

export interface LiveState {
  readonly assignment?: AssignmentView;
  readonly students: readonly StudentRow[];
  /** Why the class is not being followed. It `isFinal` if trying again would not help. */
  readonly outage?: { readonly text: string; readonly isFinal: boolean };
  readonly notice?: Notice;
  /** Kept apart, as a quick marker's next decision would take the notice's place before it was read. */
  readonly failure?: Failure;
  /** The answer to this tab's latest download, which can warn of more than the stored round does. */
  readonly sent?: RoundView;
  /** What was decided in this tab, the latest last. One press can make several decisions. */
  readonly undoable: readonly { readonly text: string; readonly ids: readonly string[] }[];
}

/** A copy of one assignment's class, kept up with what the grader and every marker do. */
export class LiveClass {
  state: LiveState = { students: [], undoable: [] };
  /** The ids of all decisions that were made in this tab. */
  readonly own = new Set<string>();
  private listVersion?: number;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly api: Api,
    private readonly onChange: (state: LiveState) => void,
  ) {}

  async follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && !this.state.outage?.isFinal) {
      try {
        await this.catchUp(signal);
        await pause(LEAST_GAP_MS);
      } catch (error) {
        const isFinal = error instanceof Refusal && [401, 403, 404].includes(error.status);
        this.update({ outage: { text: (error as Error).message, isFinal } });
        await pause(RETRY_MS);
      }
      // A browser has only six connections to a service, for all its tabs.
      while (document.hidden && !signal.aborted) await pause(LEAST_GAP_MS);
    }
  }

  /** A quick marker presses the next key before the last is answered. None is lost, and Undo means the latest. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  /** Stops at the first refusal. What was decided until then stands, and can be undone. Gives the new versions. */
  async decide(
    contents: readonly DecisionContent[],
    targets: readonly DecisionTarget[],
    text: string,
  ): Promise<Map<string, number | undefined>> {
    const ids: string[] = [];
    const versions = new Map(targets.map(({ id, expectedVersion }) => [id, expectedVersion]));
    try {
      for (let start = 0; start < targets.length; start += MOST_SHARING) {
        for (const content of contents) {
          const students = targets
            .slice(start, start + MOST_SHARING)
            .map(({ id }) => ({ id, expectedVersion: versions.get(id) }));
          const decided = await this.api.json<Decided>('/decisions', {
            method: 'POST',
            body: { ...content, students },
          });
          ids.push(decided.id);
          this.own.add(decided.id);
          for (const { id, version } of decided.students) versions.set(id, version);
          this.update({ students: this.merged(decided.students) });
        }
      }
      this.tell({ text });
      if (targets.some(({ id }) => id === this.state.failure?.studentId)) this.update({ failure: undefined });
      return versions;
    } catch (error) {
      if (ids.length === 0) throw error;
      throw new Error(`Only a part of that was saved, which Undo takes back. ${(error as Error).message}`, {
        cause: error,
      });
    } finally {
      if (ids.length > 0) this.update({ undoable: [...this.state.undoable, { text, ids }] });
    }
  }

  undoLast(): Promise<void> {
    return this.inTurn(async () => {
      const last = this.state.undoable.at(-1);
      if (last) await this.undo(last.ids, last.text);
    });
  }

  async undo(ids: readonly string[], text: string): Promise<void> {
    const reached = new Set<string>();
    try {
      for (const id of ids.toReversed()) {
        const { students } = await this.api.json<Decided>(`/decisions/${id}`, { method: 'DELETE' });
        for (const student of students) reached.add(student.id);
        const undoable = this.state.undoable
          .map((entry) => ({ ...entry, ids: entry.ids.filter((other) => other !== id) }))
          .filter((entry) => entry.ids.length > 0);
        this.update({ students: this.merged(students), undoable });
      }
      this.tell({ text: `Undone${reached.size > 1 ? ` for ${counted(reached.size, 'student')}` : ''}. ${text}` });
    } catch (error) {
      this.fail({ text: `Not undone. ${(error as Error).message}` });
    }
  }

  noteRound(sent: RoundView): void {
    this.update({ sent });
  }

  tell(notice: Notice | undefined): void {
    this.update({ notice });
  }

  fail(failure: Failure | undefined): void {
    this.update({ failure, notice: undefined });
  }

  private async catchUp(signal: AbortSignal): Promise<void> {
    const after = this.state.outage ? undefined : this.state.assignment?.version;
    const query = after === undefined ? {} : { after, wait: WAIT_SECONDS };
    const assignment = await this.api.json<AssignmentView>('', { query, signal });
    if (assignment.version === after) return;
    let list = await this.api.json<StudentList>('/students', { query: { after: this.listVersion }, signal });
    let students = this.merged(list.students);
    if (students.length !== list.count) {
      list = await this.api.json<StudentList>('/students', { signal });
      students = list.students;
    }
    this.listVersion = list.version;
    this.update({ assignment, students, outage: undefined });
  }

  /** A list and a decision's answer can overtake each other. */
  private merged(rows: readonly StudentRow[]): StudentRow[] {
    const byId = new Map(this.state.students.map((row) => [row.id, row]));
    for (const row of rows) if (row.version >= (byId.get(row.id)?.version ?? 0)) byId.set(row.id, row);
    return [...byId.values()];
  }

  private update(changes: Partial<LiveState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}
