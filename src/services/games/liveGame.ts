import type { GameEvent } from '../../contract/events';
import { RULEBOOKS } from '../../rules/registry';
import type { Rulebook, Setup } from '../../rules/rulebook';
import type { ActionRecord, GameRecord } from '../../storage/records';

/** A game at one version. Immutable. */
export interface LiveGame<State = unknown> {
  readonly record: GameRecord;
  readonly rules: Rulebook;
  readonly setup: Setup;
  readonly latest: ActionRecord;
  readonly state: State;
}

export function setupOf(record: GameRecord): Setup {
  return { ...record.settings, names: record.players.map((player) => player.name) };
}

export function revive(record: GameRecord, latest: ActionRecord): LiveGame {
  const rules = RULEBOOKS[record.kind];
  const setup = setupOf(record);
  return { record, rules, setup, latest, state: rules.unpack(setup, latest.state) };
}

/** True once no action can follow. A finished turtle game can still start a new race. */
export function hasEnded({ rules, state }: LiveGame): boolean {
  return rules.legalActions(state).length === 0;
}

export function eventsOf({ rules, setup }: LiveGame, actions: readonly ActionRecord[]): GameEvent[] {
  const name = (id: number): string => setup.names[id] ?? `Player ${id}`;
  const events: GameEvent[] = [];
  for (const { facts, lastSeq, version } of actions) {
    let seq = lastSeq - facts.length;
    for (const fact of facts) events.push({ seq: ++seq, version, ...fact, text: rules.narrate(fact, name) });
  }
  return events;
}
