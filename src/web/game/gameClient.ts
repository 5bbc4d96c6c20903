import type { EventPage, GameEvent } from '../../contract/events';
import { complaintOf } from '../api/complaints';
import { followEvents, type Connection } from '../api/eventStream';
import { insist, newIdempotencyKey, pause, type ApiRequest, type ApiResult, type Exchange } from '../api/request';
import type { GameLink } from '../route';
import type { GameState } from './gameState';
import {
  actionPath,
  anyGamePath,
  clockPath,
  SAME_FROM_ANYONE,
  viewPath,
  type ClockOperation,
  type Operation,
  type TableView,
} from './kinds';
import { openingScene } from './scene';
import { extendSteps, isClockEvent, lastEvent } from './steps';

const MOST_EXCHANGES = 30;
/** A stream cannot tell a frozen server from a quiet game this soon, and no event tells of time added to a clock. */
const CHECK_EVERY_MS = 2000;

/** Keeps one game's view and events up to date, and sends its actions. */
export class GameClient {
  state: GameState;
  onChange?: (state: GameState) => void;
  private readonly visit = new AbortController();
  private following?: AbortController;
  private catchingUp = false;

  constructor(
    private readonly link: GameLink,
    readonly token?: string,
    creation?: Exchange,
  ) {
    const exchanges = creation ? [creation] : [];
    this.state = { steps: [], loaded: false, stream: 'connecting', silent: false, exchanges };
  }

  /** Starts afresh, from the last event that is here. */
  async connect(): Promise<void> {
    this.disconnect();
    const { signal } = (this.following = new AbortController());
    if (this.state.stream === 'live') this.update({ stream: 'connecting' });
    let streaming: Promise<void> | undefined;
    while (!signal.aborted && !this.isOver) {
      await this.catchUp();
      if (this.state.loaded && !this.isOver) streaming ??= this.follow(signal);
      await pause(CHECK_EVERY_MS);
    }
  }

  /** An action under way is still delivered. */
  disconnect(): void {
    this.following?.abort();
  }

  leave(): void {
    this.disconnect();
    this.visit.abort();
  }

  /** Sends a person's action, and resolves with the new view if it was played. */
  act(operation: Operation, fields: object = {}): Promise<TableView | undefined> {
    this.dismissRefusal();
    return this.submit(operation, fields, true);
  }

  /** Sends an action that nobody asked for, so that nobody is told if it fails. */
  actUnasked(operation: Operation): Promise<TableView | undefined> {
    return this.submit(operation, {}, false);
  }

  /** Names no version, as a move that comes in between is no reason to leave the clock alone. */
  async switchClock(operation: ClockOperation): Promise<void> {
    const path = clockPath(this.link.id, operation);
    const request: ApiRequest = { method: 'POST', path, token: this.token, key: newIdempotencyKey() };
    const answer = await insist<object>(request, this.visit.signal);
    if (!answer) return;
    if (!answer.ok) this.refuse(`The clock was left as it is. ${complaintOf(answer.body)}`);
    this.note({ operation, request, answer });
    await this.catchUp();
  }

  dismissRefusal(): void {
    this.update({ refusal: undefined });
  }

  private get isOver(): boolean {
    const { stream, failure } = this.state;
    return stream === 'finished' || stream === 'deleted' || failure !== undefined;
  }

  private get lastSeq(): number {
    return lastEvent(this.state.steps)?.seq ?? 0;
  }

  /** Positive while the events are ahead of the view. */
  private get viewLag(): number {
    return (lastEvent(this.state.steps)?.version ?? -1) - (this.state.view?.version ?? -1);
  }

  private follow(stop: AbortSignal): Promise<void> {
    const listener = {
      lastSeq: () => this.lastSeq,
      onConnection: (stream: Connection) => this.update({ stream }),
      onEvent: (event: GameEvent) => {
        this.take([event]);
        // Events hold no hand and no deadline. One's own action brings the view with its answer.
        if (this.viewLag > 0 && !this.state.sending) void this.catchUp();
      },
    };
    return followEvents(`${anyGamePath(this.link.id)}/stream`, listener, stop);
  }

  /** Does nothing while another action is under way. */
  private async submit(operation: Operation, fields: object, isAsked: boolean): Promise<TableView | undefined> {
    const { view, sending } = this.state;
    if (!view || sending) return undefined;
    this.update({ sending: isAsked ? 'now' : 'unasked' });
    const answer = await this.deliver(operation, actionPath(view, operation), fields, view.version);
    if (!answer) return undefined;
    if (answer.ok) this.take(answer.body.events, answer.body);
    else if (isAsked && !(isStale(answer) && SAME_FROM_ANYONE.includes(operation))) {
      this.refuse(`Your move was not played. ${complaintOf(answer.body)}`);
    }
    this.update({ sending: undefined });
    if (!answer.ok || this.viewLag !== 0) void this.catchUp();
    return answer.ok ? answer.body : undefined;
  }

  /** A pause raises the version too, but leaves the position that the action was meant for. */
  private async deliver(
    operation: Operation,
    path: string,
    fields: object,
    expectedVersion: number,
  ): Promise<ApiResult<TableView> | undefined> {
    const body = { ...fields, expectedVersion };
    const request: ApiRequest = { method: 'POST', path, token: this.token, key: newIdempotencyKey(), body };
    const answer = await insist<TableView>(request, this.visit.signal, () => {
      if (this.state.sending === 'now') this.update({ sending: 'late' });
    });
    if (answer) this.note({ operation, request, answer });
    if (!answer || !isStale(answer) || !(await this.readEvents())) return answer;
    const since = this.state.steps.flatMap(({ events }) => events).filter(({ version }) => version > expectedVersion);
    const latest = since.at(-1);
    return latest && since.every(isClockEvent) ? this.deliver(operation, path, fields, latest.version) : answer;
  }

  private refuse(text: string): void {
    this.update({ refusal: { text, cause: this.state.steps.length } });
  }

  /** Reads the view, and then events or the view again, until neither is behind the other. */
  private async catchUp(): Promise<void> {
    if (this.catchingUp) return;
    this.catchingUp = true;
    let answered = await this.readView();
    while (answered && this.viewLag !== 0) answered = await (this.viewLag > 0 ? this.readView() : this.readEvents());
    this.catchingUp = false;
    if (answered) this.update({ loaded: true });
  }

  private async readView(): Promise<boolean> {
    const view = await this.read<TableView>(viewPath(this.link.kind, this.link.id));
    if (view) this.take([], view);
    return view !== undefined;
  }

  private async readEvents(): Promise<boolean> {
    const page = await this.read<EventPage>(`${anyGamePath(this.link.id)}/events?after=${this.lastSeq}`);
    if (page) this.take(page.events);
    if (page?.ended) this.update({ stream: 'finished' });
    return page !== undefined;
  }

  /** Outlasts an outage. Undefined if the service refuses, or the page has been left. */
  private async read<Body>(path: string): Promise<Body | undefined> {
    const request: ApiRequest = { method: 'GET', path, token: this.token };
    const answer = await insist<Body>(request, this.visit.signal, () => this.update({ silent: true }));
    this.update({ silent: false });
    if (!answer || answer.ok) return answer?.body;
    const wasDeleted = this.state.loaded && answer.status === 404;
    this.update(wasDeleted ? { stream: 'deleted' } : { failure: complaintOf(answer.body) });
    return undefined;
  }

  private take(events: GameEvent[], offered?: TableView): void {
    const known = this.state.view;
    const view = offered && (!known || offered.version >= known.version) ? offered : known;
    if (view) this.update({ view, steps: extendSteps(this.state.steps, events, openingScene(view)) });
  }

  private note(exchange: Exchange): void {
    this.update({ exchanges: [exchange, ...this.state.exchanges].slice(0, MOST_EXCHANGES) });
  }

  private update(changes: Partial<GameState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange?.(this.state);
  }
}

function isStale(answer: ApiResult<unknown>): boolean {
  return !answer.ok && answer.body.code === 'stale-version';
}
