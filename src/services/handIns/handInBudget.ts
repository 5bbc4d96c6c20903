import type { StorageBudget } from '../budget/storageBudget';
import { WriteLimit } from '../budget/writeLimit';

/** About what a hand-in's report and feedback page will take. */
const RESULT_BYTES = 20_000;
/** So that a runaway loop stops long before its address, which a class may share, has stored all that it may. */
const SENDERS_SHARE = 1 / 4;

export class HandInBudget {
  private readonly bySender: WriteLimit;

  constructor(
    private readonly budget: StorageBudget,
    megabytesADay = 0,
  ) {
    this.bySender = new WriteLimit(megabytesADay * SENDERS_SHARE, 'This student');
  }

  admit(client: string, sender: string, source: string): void {
    const bytes = source.length + RESULT_BYTES;
    this.budget.admit(client, 0);
    this.bySender.charge(sender, bytes, { mayOverdraw: false });
    this.budget.admit(client, bytes);
  }
}
