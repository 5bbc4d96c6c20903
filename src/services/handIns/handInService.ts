import type { HandInForGradescope, HandInList, HandInTerms, HandInView, Language } from '../../contract/handIns';
import { gradescopeResults } from '../../output/formats/gradescope';
import { junitReport } from '../../output/formats/junit';
import type { StudentReport } from '../../output/formats/report';
import type { HandInRecord, HandInStore } from '../../storage/handInStore';
import { Problem } from '../problem';
import { isId } from '../secrets';
import type { Waiters, Waiting } from '../waiters';
import type { Intake, Upload } from './intake';
import { handInNotFound, summaryOf } from './summary';
import { unpackTranslations } from './translations';

const LISTED_CHECKS = 100;

/** An id cannot be guessed, so it is all that reading takes. */
export interface HandInCall extends Waiting {
  readonly id: string;
}

/** What a student can do. Reading needs no Java, and works on every instance. */
export class HandInService {
  constructor(
    private readonly store: HandInStore,
    private readonly waiters: Waiters,
    private readonly intake: Intake | undefined,
  ) {}

  terms(): HandInTerms {
    const settings = this.intake?.settings;
    const { lab, rubric, keepSource = false } = settings ?? {};
    return { open: settings !== undefined, lab, language: rubric?.language, keepsSource: keepSource };
  }

  requireOpen(): Intake {
    if (this.intake) return this.intake;
    throw new Problem('hand-ins-off', 'This service takes no hand-ins. It must be started with --hand-ins.');
  }

  async create(upload: Upload): Promise<HandInView> {
    return this.viewOf(await this.requireOpen().take(upload));
  }

  async get(call: HandInCall): Promise<HandInView> {
    return this.viewOf(await this.awaited(call));
  }

  /** The latest of one owner's checks, oldest first. */
  async checksOf(assignmentId: string, owner: string): Promise<HandInList> {
    return { handIns: (await this.store.latest({ assignmentId, owner }, LISTED_CHECKS)).reverse().map(summaryOf) };
  }

  async forGradescope(call: HandInCall): Promise<HandInForGradescope> {
    return gradescopeResults({ students: [await this.report(await this.awaited(call))] });
  }

  async forJunit(call: HandInCall): Promise<string> {
    return junitReport({ students: [await this.report(await this.awaited(call))] });
  }

  /** A page that has no translation into `language` is in it already, or was written by a version that had none. */
  async feedback(call: HandInCall, language?: Language): Promise<string> {
    const page = await this.document(await this.awaited(call), 'feedback');
    const stored = language && (await this.store.document(call.id, 'translations'));
    return (stored && unpackTranslations(stored)[language]) ?? page;
  }

  /** Answers the long polls, whose readers can ask again elsewhere. */
  stopWaiting(): void {
    this.waiters.close();
  }

  private async awaited({ id, ...waiting }: HandInCall): Promise<HandInRecord> {
    const handIn = isId(id) ? await this.store.find({ id }) : null;
    if (!handIn) throw handInNotFound();
    if (!waiting.wait || !['queued', 'running'].includes(handIn.status)) return handIn;
    await this.waiters.wait(id, waiting);
    return this.awaited({ id, ...waiting, wait: 0 });
  }

  private async viewOf(handIn: HandInRecord): Promise<HandInView> {
    const summary = summaryOf(handIn);
    if (handIn.status === 'queued') return { ...summary, place: (await this.store.ahead(handIn)) + 1 };
    if (handIn.status !== 'finished') return summary;
    const { results, notes = [] } = await this.report(handIn);
    return { ...summary, results: [...results], notes: [...notes] };
  }

  private async report(handIn: HandInRecord): Promise<StudentReport> {
    return JSON.parse(await this.document(handIn, 'report')) as StudentReport;
  }

  private async document(handIn: HandInRecord, kind: 'report' | 'feedback'): Promise<string> {
    const { id, status, reason = 'The grader had trouble of its own.' } = summaryOf(handIn);
    if (status === 'failed') throw new Problem('not-graded', `${reason} Send the hand-in again.`);
    if (status !== 'finished')
      throw new Problem('not-graded', `The hand-in is still ${status}. Add ?wait=60 to wait for it.`);
    const text = await this.store.document(id, kind);
    if (text === undefined) throw handInNotFound();
    return text;
  }
}
