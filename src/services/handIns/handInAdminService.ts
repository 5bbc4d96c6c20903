import { setImmediate } from 'node:timers/promises';
import type { Erasure } from '../../contract/admin';
import type { HandInList } from '../../contract/handIns';
import type { HandInFilter, HandInStore } from '../../storage/handInStore';
import { scrubIfPossible } from '../../storage/scrubIfPossible';
import type { Space } from '../../storage/space';
import { BYTE_ORDER_MARK, csvRows, type CsvStyle } from '../../support/csv';
import { erasureFilter, filterOf, type GameChoice } from '../adminService';
import type { StorageBudget } from '../budget/storageBudget';
import { Problem } from '../problem';
import { isId } from '../secrets';
import type { HandInWorkers } from './handInWorkers';
import { handInNotFound, summaryOf } from './summary';

const DEFAULT_LIMIT = 100;
const EXPORT_PAGE = 200;
const ERASE_PAGE = 100;

const COLUMNS = [
  'id',
  'label',
  'student',
  'lab',
  'createdAt',
  'status',
  'verdict',
  'score',
  'maxScore',
  'mark',
  'points',
  'maxPoints',
] as const;

type HandInChoice = GameChoice & Pick<HandInFilter, 'status'>;

/** What the teacher can do. Long jobs go page by page, so that live moves go on. */
export class HandInAdminService {
  constructor(
    private readonly store: HandInStore,
    private readonly workers: HandInWorkers,
    private readonly space: Space,
    private readonly budget: StorageBudget,
  ) {}

  async list({ status, ...choice }: HandInChoice, cursor?: string, limit = DEFAULT_LIMIT): Promise<HandInList> {
    const found = await this.store.list({ ...filterOf(choice), status }, cursor, limit + 1);
    return {
      handIns: found.slice(0, limit).map(summaryOf),
      next: found.length > limit ? found[limit - 1]?.id : undefined,
    };
  }

  /** The first page is read at once, so that an outage gets a proper answer. */
  async exportCsv(filter: HandInChoice, style: CsvStyle): Promise<AsyncIterable<string>> {
    return this.csvPages(await this.list(filter, undefined, EXPORT_PAGE), filter, style);
  }

  async sourceZip(id: string): Promise<Uint8Array> {
    await this.requireFound(id);
    const source = await this.store.document(id, 'source');
    if (source !== undefined) return this.workers.zipSource(source);
    throw new Problem('source-not-kept', 'The source was deleted once it was graded. --keep-source keeps it.');
  }

  async delete(id: string): Promise<void> {
    await this.requireFound(id);
    await this.space.reclaiming(() => this.store.delete(id));
    await scrubIfPossible(this.space);
  }

  async erase(choice: GameChoice, dryRun = false): Promise<Erasure> {
    const filter = erasureFilter(choice);
    return { deleted: await (dryRun ? this.store.count(filter) : this.eraseAll(filter, {})) };
  }

  async eraseAll(filter: HandInFilter, { stopping }: { stopping?: AbortSignal }): Promise<number> {
    let count = 0;
    for (;;) {
      const page = await this.store.list(filter, undefined, ERASE_PAGE);
      if (page.length === 0) break;
      await this.space.reclaiming(async () => {
        for (const { id } of page) {
          count += await this.store.delete(id);
          await setImmediate(undefined, { signal: stopping });
        }
      });
    }
    // Even with nothing deleted: this may be the retry of an erasure that was cut off.
    await this.space.scrub();
    await this.budget.measure();
    return count;
  }

  private async requireFound(id: string): Promise<void> {
    if (!isId(id) || !(await this.store.find({ id }))) throw handInNotFound();
  }

  private async *csvPages(page: HandInList, filter: HandInChoice, style: CsvStyle): AsyncGenerator<string> {
    const rowsOf = ({ handIns }: HandInList): string =>
      csvRows(
        handIns.map((handIn) => [...COLUMNS.map((column) => handIn[column]), handIn.needsLook?.join(' ')]),
        style,
      );
    yield BYTE_ORDER_MARK + csvRows([[...COLUMNS, 'needsLook']], style) + rowsOf(page);
    while (page.next) yield rowsOf((page = await this.list(filter, page.next, EXPORT_PAGE)));
  }
}
