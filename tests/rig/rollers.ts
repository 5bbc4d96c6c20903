import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DieView } from '../../src/contract/dice';
import type { EventPage } from '../../src/contract/events';
import { itemAt, range } from '../../src/rules/lists';
import { GIVE_UP_MS, Resender } from './resend';

const MAX_ROLLS_EACH = 20_000;

/**
 * Clients that roll dice, two to a die, and resend each request with its key until it is answered.
 * So the log must hold the answered rolls and nothing else, whatever happens to the service meanwhile.
 */
export class Rollers extends Resender {
  answered = 0;
  /** Each die's answered rolls as [version, value]. */
  readonly rollsByDie = new Map<string, [number, number | null][]>();
  private stopping = false;
  private clients: Promise<unknown> = Promise.resolve();

  async start(dieCount: number): Promise<void> {
    const dice = await Promise.all(
      range(dieCount).map(() => this.send<DieView>('POST', '/v1/dice', { sides: 1_000_000 })),
    );
    for (const { id } of dice) this.rollsByDie.set(id, []);
    this.clients = Promise.all([...dice, ...dice].map(({ id }) => this.roll(id)));
  }

  /** Resolves once `count` more rolls have been answered. */
  async progress(count: number): Promise<void> {
    const target = this.answered + count;
    await this.until(() => this.answered >= target);
  }

  async until(condition: () => boolean): Promise<void> {
    const deadline = Date.now() + GIVE_UP_MS;
    while (!condition()) {
      assert(Date.now() < deadline, `Gave up waiting for ${condition.toString()}`);
      await Promise.race([sleep(2), this.clients]);
      await sleep(1);
    }
  }

  async stopAndVerify(): Promise<void> {
    this.stopping = true;
    await this.clients;
    for (const [id, answered] of this.rollsByDie) {
      const logged: [number, number][] = [];
      for (let page: EventPage | undefined; page?.events.length !== 0;) {
        const response = await fetch(`${this.url()}/v1/games/${id}/events?after=${page?.next ?? 1}`);
        assert.equal(response.status, 200);
        page = (await response.json()) as EventPage;
        for (const { version, rolls = [] } of page.events) logged.push([version, itemAt(rolls, 0)]);
      }
      assert.equal(
        logged.join(' '),
        answered.sort(([a], [b]) => a - b).join(' '),
        `The log of ${id} differs from the answers`,
      );
    }
  }

  private async roll(id: string): Promise<void> {
    for (let count = 0; count < MAX_ROLLS_EACH && !this.stopping; count++) {
      const { version, value } = await this.send<DieView>('POST', `/v1/dice/${id}/rolls`, {});
      this.rollsByDie.get(id)?.push([version, value]);
      this.answered++;
    }
  }
}
