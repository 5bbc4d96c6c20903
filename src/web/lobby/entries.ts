import { useState } from 'preact/hooks';
import { recall, remember, useRemembered } from '../common/storage';
import type { TableKind, TableView } from '../game/kinds';
import { lobbyFragment } from '../route';
import { savedSeed } from '../savedGames';
import { SEED, SETUPS, type Bot } from './setups';

const KEY = 'lobby';

/** What has been typed or chosen for one kind of game. Whatever is missing has its preset. */
interface KindEntries {
  playerCount?: string;
  /** By player id. The empty text is a person. */
  bots?: Record<number, Bot | ''>;
  /** By the field's name in the creation's body. */
  settings?: Record<string, string>;
}

interface SharedEntries {
  kind: TableKind;
  /** By player id, also of players who are left out at present. */
  names: Record<number, string>;
  access: 'open' | 'seats';
}

/** The form for the chosen game. */
export type Entries = SharedEntries & KindEntries;

type Stored = SharedEntries & { byKind: Partial<Record<TableKind, KindEntries>> };

const BLANK: Stored = { kind: 'turtles', names: {}, access: 'open', byKind: {} };

export interface EntriesProps {
  entries: Entries;
  change: (changes: Partial<Omit<Entries, 'kind'>>) => void;
}

/** The lobby's form, which outlasts a change of game, a game and a reload. */
export function useEntries(firstKind?: TableKind): EntriesProps & { choose: (kind: TableKind) => void } {
  const [remembered, store] = useRemembered(KEY, BLANK);
  const [kind, setKind] = useState(firstKind ?? remembered.kind);
  const stored = { ...remembered, kind };
  return {
    entries: { kind, names: stored.names, access: stored.access, ...stored.byKind[kind] },
    change: (changes) => store(changed(stored, changes)),
    choose(chosen) {
      setKind(chosen);
      store({ ...stored, kind: chosen });
    },
  };
}

/** Goes to the lobby, with the form filled in for the same game again. */
export function offerRematch(view: TableView): void {
  const { game: kind, players, access } = view;
  const stored = { ...(recall<Stored>(KEY) ?? BLANK), kind };
  const shown: Record<string, unknown> = { ...view, seed: savedSeed(view.id) };
  const settings = [...SETUPS[kind].numbers, SEED].map(
    ({ name }) => [name, JSON.stringify(shown[name]) ?? ''] as const,
  );
  const changes = {
    access,
    names: { ...stored.names, ...Object.fromEntries(players.map(({ id, name }) => [id, name])) },
    playerCount: String(players.length),
    bots: Object.fromEntries(players.map(({ id, bot = '' }) => [id, bot as Bot | ''])),
    settings: { ...Object.fromEntries(settings), ...(view.game === 'turtles' && { pointTo: view.pointTo }) },
  };
  remember(KEY, changed(stored, changes));
  location.hash = lobbyFragment(kind);
}

function changed(stored: Stored, changes: Partial<Omit<Entries, 'kind'>>): Stored {
  const { names = stored.names, access = stored.access, ...own } = changes;
  const { kind, byKind } = stored;
  return { kind, names, access, byKind: { ...byKind, [kind]: { ...byKind[kind], ...own } } };
}
