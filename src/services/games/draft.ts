import { GameChance, ScriptExhausted } from '../../rules/chance/gameChance';
import type { CommonFact, Fact } from '../../rules/facts';
import { RULEBOOKS } from '../../rules/registry';
import { isRefusal, refuseAfterTheEnd, type Action, type Outcome } from '../../rules/rulebook';
import type { ActionRecord, Change, ClockReading, GameRecord, ReceiptRecord } from '../../storage/records';
import { Problem, refusedByTheRules } from '../problem';
import { secureRandom } from '../secrets';
import { clockAfter, clockAtCreation, NO_CLOCK, pausedClock, resumedClock } from './clockReading';
import { hasEnded, setupOf, type LiveGame } from './liveGame';

const MAX_ACTIONS = 100_000;

export type ClockSwitch = Extract<CommonFact['type'], 'clockPaused' | 'clockResumed'>;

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

  static starting(record: GameRecord, clockWaits = false): Draft {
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
      ...clockAtCreation(record.turnSeconds, clockWaits, record.createdAt),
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
    const { record, rules, latest } = this.game;
    const chance = new GameChance(record.script, secureRandom, latest.chance);
    const outcome = this.ask(action, chance);
    if (isRefusal(outcome)) throw refusedByTheRules(outcome);
    if (outcome.facts.length === 0) return;

    const { state } = outcome;
    const facts = preface.length > 0 ? [...preface, ...outcome.facts] : outcome.facts;
    const at = Date.now();
    const row = { at, action, facts, state: rules.pack(state), chance: chance.position };
    this.append(row, state, clockAfter(this.game, action, state, at));
  }

  /** Changes nothing if the clock is that way already. */
  switchClock(type: ClockSwitch): void {
    const { record, latest, state } = this.game;
    if (record.turnSeconds === null) throw new Problem('no-clock', 'This game was created without turnSeconds.');
    if (hasEnded(this.game)) throw refusedByTheRules(refuseAfterTheEnd('its clock has stopped for good'));
    const at = Date.now();
    const clock = (type === 'clockPaused' ? pausedClock : resumedClock)(this.game, at);
    const row = { at, action: null, facts: [{ type }], state: latest.state, chance: latest.chance };
    if (clock) this.append(row, state, clock);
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

  private append(
    { at, action, facts, state: packed, chance }: Omit<ActionRecord, 'version' | 'lastSeq' | keyof ClockReading>,
    state: unknown,
    clock: ClockReading,
  ): void {
    const { record, rules, setup, latest: previous } = this.game;
    if (previous.version >= MAX_ACTIONS) {
      throw new Problem(
        'game-too-long',
        'This game has had 100,000 actions. It can still be read; create a new one to play on.',
      );
    }
    const version = previous.version + 1;
    const lastSeq = previous.lastSeq + facts.length;
    const { deadline, stopped } = version < MAX_ACTIONS ? clock : NO_CLOCK;
    const latest: ActionRecord = { version, lastSeq, at, action, facts, state: packed, chance, deadline, stopped };
    this.actions.push(latest);
    this.game = { record, rules, setup, latest, state };
  }
}
