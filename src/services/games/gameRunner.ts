import type { GameEvent } from '../../contract/events';
import type { Tokens } from '../../contract/game';
import type { GameKind } from '../../rules/registry';
import type { Action } from '../../rules/rulebook';
import { Conflict } from '../../storage/database';
import type { GameReader } from '../../storage/gameReader';
import type { AccessControl, Viewer } from '../accessControl';
import type { StorageBudget } from '../budget/storageBudget';
import { busy, Problem } from '../problem';
import type { BotPlayers } from './botPlayers';
import { Draft, type ClockSwitch } from './draft';
import type { GameRepository } from './gameRepository';
import { claimOf, receiptFor, replay } from './idempotency';
import type { LiveGame } from './liveGame';
import { checkPlan, newRecord, type GamePlan } from './newRecord';

/** Creation keys share one namespace among all callers, so a short one could be someone else's. */
const MIN_CREATION_KEY_LENGTH = 16;
/** How often a request may lose the race for a version to another instance. */
const MAX_ATTEMPTS = 100;

export interface Caller {
  /** Whose write limit the request counts against. Every request that writes has one. */
  readonly client?: string;
  readonly token?: string;
  /** The Idempotency-Key. */
  readonly key?: string;
}

export interface GameCall extends Caller {
  readonly id: string;
  readonly expectedVersion?: number;
}

export interface GameSnapshot<State = unknown> {
  readonly game: LiveGame<State>;
  readonly viewer: Viewer;
  readonly events: GameEvent[];
  readonly tokens?: Tokens;
}

/** Each step throws the problem, if there is one. */
interface Handling {
  readonly admit: (game: LiveGame) => Viewer;
  readonly play: (draft: Draft, viewer: Viewer) => void;
}

/** What every game's service does with a request: load, authorise, apply, commit. */
export class GameRunner {
  constructor(
    private readonly games: GameRepository,
    private readonly reader: GameReader,
    private readonly access: AccessControl,
    private readonly bots: BotPlayers,
    private readonly budget: StorageBudget,
  ) {}

  async create<State>(plan: GamePlan, { client = '', token, key = '' }: Caller): Promise<GameSnapshot<State>> {
    checkPlan(plan);
    const replayable = plan.access !== 'seats' && key.length >= MIN_CREATION_KEY_LENGTH;
    const claim = replayable ? claimOf('create', token, key, plan) : undefined;
    const { record, tokens } = newRecord(plan, claim?.keyHash ?? null);
    const draft = Draft.starting(record, plan.clockStarts === 'firstMove');
    try {
      // Bots may play for seconds, so a refusal that is certain comes first.
      this.budget.admit(client, 0);
      await this.bots.playAwaitedBots(draft);
      const receipt = claim && receiptFor(claim, draft);
      const events = await this.games.exclusively(record.id, () => this.games.commit(draft, client, receipt));
      return { game: draft.game, viewer: 'host', events, tokens } as GameSnapshot<State>;
    } catch (error) {
      if (!(error instanceof Problem || error instanceof Conflict)) throw error;
      const firstId = claim && (await this.reader.createdWith(claim.keyHash));
      const first = firstId && (await replay(this.reader, await this.games.read(firstId), claim));
      if (!first) throw error instanceof Problem ? error : busy('Another request got in the way.');
      return { ...first, viewer: 'host' } as GameSnapshot<State>;
    }
  }

  async read<State>(kind: GameKind, { id, token }: GameCall): Promise<GameSnapshot<State>> {
    const game = ofKind(kind, await this.games.read(id));
    return { game, viewer: this.access.viewerOf(game.record, token), events: [] } as GameSnapshot<State>;
  }

  act<State>(kind: GameKind, call: GameCall, action: Action): Promise<GameSnapshot<State>> {
    return this.change(call, action, {
      admit: (game) => this.access.requirePlayer(ofKind(kind, game).record, call.token),
      play(draft, viewer) {
        checkTurn(draft.game, viewer, action);
        draft.apply(action);
      },
    });
  }

  switchClock(call: GameCall, type: ClockSwitch): Promise<GameSnapshot> {
    return this.change(call, type, {
      admit: ({ record }) => {
        this.access.requireHost(record, call.token);
        return 'host';
      },
      play: (draft) => draft.switchClock(type),
    });
  }

  /**
   * A repeated key is rare, so it is looked up only after the request has been refused, or its
   * receipt has collided with the first one's.
   */
  private change<State>(
    { id, client, token, key, expectedVersion }: GameCall,
    request: unknown,
    { admit, play }: Handling,
  ): Promise<GameSnapshot<State>> {
    const claim = key === undefined ? undefined : claimOf('act', token, key, [request, expectedVersion]);
    return this.games.exclusively(id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const game = await this.games.load(id);
        const viewer = admit(game);
        try {
          checkVersion(game, expectedVersion);
          const draft = Draft.continuing(game);
          play(draft, viewer);
          await this.bots.playAwaitedBots(draft);
          const events = await this.games.commit(draft, client, claim && receiptFor(claim, draft));
          return { game: draft.game, viewer, events } as GameSnapshot<State>;
        } catch (error) {
          if (!(error instanceof Problem || error instanceof Conflict)) throw error;
          const first = claim && (await replay(this.reader, game, claim));
          if (first) return { ...first, viewer } as GameSnapshot<State>;
          if (error instanceof Problem) throw error;
        }
      }
      throw busy('Too many requests are racing for this game.');
    });
  }
}

function ofKind(kind: GameKind, game: LiveGame): LiveGame {
  const { id, kind: actual } = game.record;
  if (actual === kind) return game;
  throw new Problem('game-not-found', `Game ${id} is of the kind "${actual}", but this route is for "${kind}".`);
}

function checkVersion({ latest }: LiveGame, expectedVersion: number | undefined): void {
  if (expectedVersion === undefined || expectedVersion === latest.version) return;
  throw new Problem(
    'stale-version',
    `You expected version ${expectedVersion}, but the game is at version ${latest.version}. Read it again, then decide.`,
  );
}

function checkTurn({ rules, state, setup }: LiveGame, viewer: Viewer, action: Action): void {
  if (viewer === 'host') return;
  if (rules.abandons?.(state, action))
    throw new Problem('forbidden', 'Only the host may abandon play that is under way.');
  if (rules.anyonesActions?.includes(action.type)) return;
  const awaited = rules.awaitedPlayer(state);
  if (awaited === null || awaited === viewer) return;
  throw new Problem('not-your-turn', `It is the turn of ${setup.names[awaited]} (player ${awaited}). Wait for yours.`);
}
