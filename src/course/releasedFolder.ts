import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { requirementsOf } from '../grader/labs/labs';
import { LABS, type LabName } from '../grader/settings';
import { unpacked } from '../support/packed';
import { fromStored } from './archives/storedFiles';
import { readJson } from './files';
import { fingerprintOf } from './fingerprint';
import type { OverrideRow } from './overrides/parseOverrides';
import type { Arrival } from './record/arrival';

/** Fingerprints of hand-ins. */
interface Seen {
  /** By student: the hand-in in the last report. */
  readonly handIns: Readonly<Partial<Record<string, string>>>;
  /** By override: the hand-in that it was written for. */
  readonly overrides: Readonly<Partial<Record<string, string>>>;
}

/** What an output folder of format 2 knows, which had loose files in place of a database. */
export class ReleasedFolder {
  readonly seenFile: string;
  private readonly seen: Seen | undefined;
  /** Today's fingerprints, by the student's id and that format's fingerprint. */
  private readonly renamed = new Map<string, string>();

  constructor(
    private readonly folder: string,
    private readonly state: string,
  ) {
    this.seenFile = path.join(state, 'seen.json');
    this.seen = readJson<Seen>(this.seenFile);
  }

  /** Its marks.csv has a column for each requirement. */
  lab(): LabName | undefined {
    const marks = path.join(this.folder, 'marks.csv');
    const [header = ''] = this.seen && existsSync(marks) ? readFileSync(marks, 'utf8').split('\n', 1) : [];
    return LABS.find((lab) => requirementsOf(lab).some(({ name }) => header.includes(name)));
  }

  /** That format's fingerprints left out whether a file beside the Java could not be read. */
  recognise(arrivals: readonly Arrival[]): void {
    for (const { identity, files, fingerprint } of this.seen ? arrivals : [])
      this.renamed.set(identity.student.id + fingerprintOf(fromStored(unpacked(files)).files, []), fingerprint);
  }

  /** The work that a line was written for, if a run has read the line. */
  workDecidedOn(studentId: string, { requirement, value, comment }: OverrideRow): string | undefined {
    return this.today(studentId, this.seen?.overrides[JSON.stringify([studentId, requirement, value, comment])]);
  }

  workReported(studentId: string): string | undefined {
    const { handIns = {} } = this.seen ?? {};
    return Object.hasOwn(handIns, studentId) ? this.today(studentId, handIns[studentId]) : undefined;
  }

  /** `seen.json` must stay while a line names a student whom the database does not have yet. */
  remove({ keepSeen }: { keepSeen: boolean }): void {
    rmSync(path.join(this.state, 'verdicts'), { recursive: true, force: true });
    if (!keepSeen) rmSync(this.seenFile, { force: true });
  }

  private today(studentId: string, work: string | undefined): string | undefined {
    return work && (this.renamed.get(studentId + work) ?? work);
  }
}
