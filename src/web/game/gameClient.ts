import type { EventPage, GameEvent } from '../../contract/events';
import { followEvents, type Connection } from '../api/eventStream';
import { get, isTransient, newIdempotencyKey, pause, send } from '../api/request';
import type { ApiResult, ApiRequest, Exchange } from '../api/request';
import type { GameLink } from '../route';
import { ACTION_PATHS, KINDS, type Operation, type TableView } from './kinds';
import { openingScene } from './scene';
import { extendSteps, lastEvent, type Step } from './steps';

const MOST_EXCHANGES = 30;
const READ_RETRY_MS = 2000;

export interface GameState {
  view?: TableView;
  steps: Step[];
  /** True once the view and all events before it are here. */
  loaded: boolean;
  connection: Connection;
  /** An action is under way. */
  busy: boolean;
  /** Newest first. */
  exchanges: Exchange[];
  /** Why the last action failed. */
  refusal?: string;
  /** Why the game cannot be shown. */
  failure?: string;
}

/** Keeps one game's view and events up to date, and sends its actions. */
export class GameClient {
  state: GameState;
  onChange?: (state: GameState) => void;
  private readonly viewPath: string;
  private readonly anyGamePath: string;
  private following?: AbortController;
  private refreshing = false;

  constructor(
    { kind, id }: GameLink,
    readonly token?: string,
    creation?: Exchange,
  ) {
    this.viewPath = `${KINDS[kind].collection}/${encodeURIComponent(id)}`;
    this.anyGamePath = `v1/games/${encodeURIComponent(id)}`;
    const exchanges = creation ? [creation] : [];
    this.state = { steps: [], loaded: false, connection: 'connecting', busy: false, exchanges };
  }

  /** Starts afresh, from the last event that is here. */
  async connect(): Promise<void> {
    this.disconnect();
    const { signal } = (this.following = new AbortController());
    if (!this.state.loaded) await this.load();
    if (!this.state.loaded || this.state.connection === 'finished') return;
    void this.refreshView();
    const listener = {
      lastSeq: () => this.lastSeq,
      onConnection: (connection: Connection) => this.update({ connection }),
      onEvents: (events: GameEvent[]) => {
        this.take(events);
        void this.refreshView();
      },
    };
    await followEvents(`${this.anyGamePath}/stream`, listener, signal);
  }

  disconnect(): void {
    this.following?.abort();
    this.following = undefined;
  }

  /** Resolves with the new view if the service accepted the action. Does nothing while another is under way. */
  async act(operation: Operation, fields: object = {}): Promise<TableView | undefined> {
    const { view, busy } = this.state;
    if (!view || busy) return undefined;
    const request: ApiRequest = {
      method: 'POST',
      path: `${this.viewPath}/${ACTION_PATHS[operation]}`,
      token: this.token,
      key: newIdempotencyKey(),
      body: { ...fields, expectedVersion: view.version },
    };
    this.update({ busy: true, refusal: undefined });
    const answer = await send<TableView>(request);
    if (answer.ok) this.take(answer.body.events, answer.body);
    const exchanges = [{ operation, request, answer }, ...this.state.exchanges].slice(0, MOST_EXCHANGES);
    this.update({ busy: false, exchanges, refusal: refusalOf(answer) });
    void this.refreshView();
    return answer.ok ? answer.body : undefined;
  }

  private get lastSeq(): number {
    return lastEvent(this.state.steps)?.seq ?? 0;
  }

  /** Positive while the events are ahead of the view. */
  private get viewLag(): number {
    return (lastEvent(this.state.steps)?.version ?? -1) - (this.state.view?.version ?? -1);
  }

  private async load(): Promise<void> {
    const view = await this.read<TableView>(this.viewPath);
    if (!view) return;
    this.take([], view);
    let page: EventPage | undefined;
    do {
      page = await this.read<EventPage>(`${this.anyGamePath}/events?after=${this.lastSeq}`);
      if (!page) return;
      this.take(page.events);
    } while (this.viewLag < 0);
    if (!this.state.loaded) this.update({ loaded: true, connection: page.ended ? 'finished' : 'connecting' });
  }

  /** Events hold no hand and no deadline, so someone else's action calls for a new view. */
  private async refreshView(): Promise<void> {
    if (this.refreshing) return;
    this.refreshing = true;
    while (this.viewLag > 0 && !this.state.busy) {
      const view = await this.read<TableView>(this.viewPath);
      if (!view) break;
      this.take([], view);
    }
    this.refreshing = false;
  }

  /** Outlasts an outage. Undefined if the service refuses, or the page has been left. */
  private async read<Body>(path: string): Promise<Body | undefined> {
    while (this.following) {
      const answer = await get<Body>(path, this.token);
      if (answer.ok) return answer.body;
      if (!isTransient(answer)) {
        this.update({ failure: answer.body.detail });
        break;
      }
      if (!this.state.loaded) this.update({ connection: 'lost' });
      await pause(READ_RETRY_MS);
    }
    return undefined;
  }

  private take(events: GameEvent[], offered?: TableView): void {
    const known = this.state.view;
    const view = offered && (!known || offered.version >= known.version) ? offered : known;
    if (view) this.update({ view, steps: extendSteps(this.state.steps, events, openingScene(view)) });
  }

  private update(changes: Partial<GameState>): void {
    // A complaint about an earlier position would only confuse.
    const movedOn = changes.view && changes.view.version !== this.state.view?.version;
    this.state = { ...this.state, ...(movedOn && { refusal: undefined }), ...changes };
    this.onChange?.(this.state);
  }
}

function refusalOf({ ok, body }: ApiResult<unknown>): string | undefined {
  if (ok) return undefined;
  return body.code === 'stale-version' ? 'The game moved on before your action arrived.' : body.detail;
}
