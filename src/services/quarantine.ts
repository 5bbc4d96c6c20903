import pLimit from 'p-limit';
import type { ClaimedJob } from '../storage/jobQueue';

/**
 * While a job that has been interrupted before is running, this process starts no other, of any kind.
 * Otherwise a job that kills the process would use up its neighbours' attempts along with its own.
 */
export class Quarantine {
  private suspect: string | undefined;
  private readonly inTurn = pLimit(1);

  admit(claim: () => Promise<ClaimedJob | undefined>): Promise<ClaimedJob | undefined> {
    return this.inTurn(async () => {
      const job = this.suspect === undefined ? await claim() : undefined;
      if (job?.interruptions) this.suspect = job.id;
      return job;
    });
  }

  release(id: string): void {
    if (this.suspect === id) this.suspect = undefined;
  }
}
