import { GameChance, ScriptExhausted } from '../../rules/chance/gameChance';
import type { Fact } from '../../rules/facts';
import { RULEBOOKS } from '../../rules/registry';
import { isRefusal, type Action, type Outcome } from '../../rules/rulebook';
import type { ActionRecord, Change, GameRecord, ReceiptRecord } from '../../storage/records';
import { Problem, refusedByTheRules } from '../problem';
import { secureRandom } from '../secrets';
import { setupOf, type LiveGame } from './liveGame';

const MAX_ACTIONS = 100_000;

/** The actions of one request, played but not yet stored. Dropping a draft leaves no trace, in chance either. */
export class Draft {
  readonly actions: ActionRecord[] = [];

  private constructor(
    public game: LiveGame,
    private readonly before: LiveGame | undefined,
  ) {}

  static continuing(game: LiveGame): Draft {
    return new Draft(game, game);
  }

  static starting(record: GameRecord): Draft {
    const rules = RULEBOOKS[record.kind];
    const setup = setupOf(record);
    const chance = new GameChance(record.script, secureRandom);
    const { state, facts } = rules.start(setup, chance);
    const latest: ActionRecord = {
      version: 0,
      lastSeq: facts.length,
      at: record.createdAt,
      action: null,
      facts,
      state: rules.pack(state),
      chance: chance.position,
      deadline: deadlineFrom(record.createdAt, record),
    };
    const draft = new Draft({ record, rules, setup, latest, state }, undefined);
    draft.actions.push(latest);
    return draft;
  }

  /** Who must act next, if anyone may. */
  get awaitedPlayer(): number | null {
    const { rules, state, latest } = this.game;
    return latest.version < MAX_ACTIONS ? rules.awaitedPlayer(state) : null;
  }

  /** Throws the refusal, if any. `preface` goes before the action's own facts. */
  apply(action: Action, preface: readonly Fact[] = []): void {
    const { record, rules, setup, latest: previous } = this.game;
    const chance = new GameChance(record.script, secureRandom, previous.chance);
    const outcome = this.ask(action, chance);
    if (isRefusal(outcome)) throw refusedByTheRules(outcome);
    if (outcome.facts.length === 0) return;
    if (previous.version >= MAX_ACTIONS) {
      throw new Problem(
        'game-too-long',
        'This game has had 100,000 actions. It can still be read; create a new one to play on.',
      );
    }

    const { state } = outcome;
    const facts = preface.length > 0 ? [...preface, ...outcome.facts] : outcome.facts;
    const at = Date.now();
    const latest: ActionRecord = {
      version: previous.version + 1,
      lastSeq: previous.lastSeq + facts.length,
      at,
      action,
      facts,
      state: rules.pack(state),
      chance: chance.position,
      deadline: this.nextDeadline(state, at),
    };
    this.actions.push(latest);
    this.game = { record, rules, setup, latest, state };
  }

  toChange(receipt?: ReceiptRecord): Change {
    const { record, rules, state, latest } = this.game;
    const { finished, scores } = rules.standing(state);
    const wasFinished = this.before ? rules.standing(this.before.state).finished : false;
    return {
      gameId: record.id,
      actions: this.actions,
      created: this.before ? undefined : record,
      receipt,
      standing: finished === wasFinished ? undefined : { status: finished ? 'finished' : 'playing', scores },
      clock: latest.deadline === (this.before?.latest.deadline ?? null) ? undefined : latest.deadline,
    };
  }

  private ask(action: Action, chance: GameChance): Outcome<unknown> {
    try {
      return this.game.rules.apply(this.game.state, action, chance);
    } catch (error) {
      throw error instanceof ScriptExhausted ? new Problem('script-exhausted', error.message) : error;
    }
  }

  /** The clock runs for a whole turn, however many actions that takes. */
  private nextDeadline(state: unknown, now: number): number | null {
    const { record, rules, latest } = this.game;
    const next = rules.awaitedPlayer(state);
    if (next === null || latest.version + 1 >= MAX_ACTIONS) return null;
    return next === this.awaitedPlayer ? latest.deadline : deadlineFrom(now, record);
  }
}

function deadlineFrom(now: number, { turnSeconds }: GameRecord): number | null {
  return turnSeconds === null ? null : now + turnSeconds * 1000;
}
