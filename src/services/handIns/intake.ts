import pLimit from 'p-limit';
import type { Lab } from '../../contract/handIns';
import type { GradeSettings } from '../../grader/settings';
import { languageOfFiles } from '../../course/codePages';
import type { SentFile } from '../../course/downloads/openGiven';
import type { Rubric } from '../../course/rubric/rubric';
import { Conflict } from '../../storage/database';
import type { GradedDocuments, HandInRecord, HandInStore, NewHandIn } from '../../storage/handInStore';
import { JobFailure } from '../../storage/jobQueue';
import { claimOf, type HashedRequest } from '../games/idempotency';
import { JobRunner, type Job, type JobHost } from '../jobRunner';
import { invalidField, keyReused } from '../problem';
import { digest, newId } from '../secrets';
import { fairTurn } from './fairTurn';
import type { HandInBudget } from './handInBudget';
import type { HandInWorkers } from './handInWorkers';

/** Most hand-ins are done by then, and so cost no write for it. */
const RENEW_EVERY_MS = 2500;

/** What the teacher has decided, in starting the service with hand-ins. */
export interface HandInSettings {
  readonly grading: GradeSettings;
  /** The only lab that is taken, if there is such a one. */
  readonly lab?: Lab;
  readonly rubric?: Rubric;
  readonly courseKey?: string;
  readonly keepSource: boolean;
}

export interface Upload {
  readonly files: readonly SentFile[];
  readonly lab?: Lab;
  readonly label?: string;
  readonly student?: string;
  readonly client: string;
  readonly token?: string;
  readonly key?: string;
  /** For a check under an assignment's rubric. */
  readonly check?: Check;
}

export interface Check {
  readonly assignmentId: string;
  readonly rubric: Rubric;
  /** A hash by which it is found again. */
  readonly owner?: string;
  /** Whether `owner` stands for a student whom the assignment knows, and not for a key that anyone can make up. */
  readonly isVerified: boolean;
}

/** Undefined if the assignment has been erased. */
export type RubricOf = (assignmentId: string) => Promise<{ rubric: Rubric } | undefined>;

/** Takes hand-ins into the queue, and grades this instance's share of it. */
export class Intake {
  private readonly runner: JobRunner<GradedDocuments>;
  /** Two that arrive together must not be given the same view of the queue. */
  private readonly inTurn = pLimit(1);

  constructor(
    readonly settings: HandInSettings,
    private readonly store: HandInStore,
    private readonly workers: HandInWorkers,
    private readonly budget: HandInBudget,
    private readonly rubricOf: RubricOf,
    onEnd: (id: string) => void,
    jobs: JobHost,
  ) {
    this.runner = new JobRunner(
      store.queue,
      {
        name: 'A hand-in',
        slots: settings.grading.jobs,
        renewEveryMs: RENEW_EVERY_MS,
        work: (job) => this.grade(job),
        finish: (id, graded) => store.finish(id, graded, settings.keepSource).then(() => onEnd(id)),
      },
      jobs,
    );
  }

  async take({ files, lab, label, student, client, token, key, check }: Upload): Promise<HandInRecord> {
    const only = check?.rubric.lab ?? this.settings.lab;
    if (lab && only && lab !== only) throw invalidField('lab', `must be ${only}, the only lab that this service takes`);
    const language = languageOfFiles({ lab: lab ?? only, language: (check ?? this.settings).rubric?.language });
    const source = await this.workers.makeSource(files, language);
    const request = [source.hash, lab, label, student, ...(check ? [check.assignmentId, check.owner] : [])];
    const claim = key === undefined ? undefined : claimOf('handIn', token, key, request);
    // A class shares its key and perhaps its address, so only these names tell its students apart.
    const sender = digest(JSON.stringify(check?.isVerified ? check.owner : [client, label, student]));
    const handIn: Omit<NewHandIn, 'id' | 'turn'> = {
      sender,
      filesHash: source.hash,
      keyHash: claim?.keyHash ?? null,
      requestHash: claim?.requestHash ?? null,
      lab: lab ?? only ?? null,
      label: label ?? null,
      student: student ?? null,
      assignmentId: check?.assignmentId ?? null,
      owner: check?.owner ?? null,
    };
    const enqueue = async (): Promise<HandInRecord> => {
      const earlier = claim && (await this.replay(claim));
      if (earlier) return earlier;
      const turn = fairTurn(await this.store.crowd(sender, source.hash));
      this.budget.admit(client, sender, source.text);
      return this.store.create({ ...handIn, id: newId(), turn }, source.text);
    };
    // Another instance may be taking the same retry.
    const taken = await this.inTurn(enqueue).catch((error: unknown) => {
      if (error instanceof Conflict) return this.inTurn(enqueue);
      throw error;
    });
    this.runner.wake();
    return taken;
  }

  close(): Promise<void> {
    return this.runner.stop();
  }

  private async replay({ keyHash, requestHash }: HashedRequest): Promise<HandInRecord | null> {
    const earlier = await this.store.find({ keyHash });
    if (earlier && earlier.requestHash !== requestHash) throw keyReused();
    return earlier;
  }

  private async grade({ id, signal }: Job): Promise<GradedDocuments | JobFailure> {
    const [handIn, source] = await Promise.all([this.store.find({ id }), this.store.document(id, 'source')]);
    if (!handIn || source === undefined) return new JobFailure('It has been erased.');
    const terms = handIn.assignmentId === null ? this.settings : await this.rubricOf(handIn.assignmentId);
    if (!terms) return new JobFailure('Its assignment has been erased.');
    const { rubric } = terms;
    const lab = (handIn.lab as Lab | null) ?? this.settings.lab;
    const order = { source, lab, student: handIn.student ?? '', rubric: rubric?.lab === lab ? rubric : undefined };
    return this.workers.grade(order, this.settings.grading, signal);
  }
}
