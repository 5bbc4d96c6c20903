import type { Tokens } from '../contract/game';
import { recall, remember, survivesReload } from './common/storage';
import { isTableKind, type TableKind, type TableView } from './game/kinds';

const KEY = 'games';
const MOST_GAMES = 50;

/** A game that this browser hosts. The service shows its tokens only once, so they are kept here. */
export interface SavedGame {
  kind: TableKind;
  id: string;
  names: string[];
  tokens?: Tokens;
  /** Missing from what the first release saved. */
  savedAt?: number;
}

/** Newest first. */
export function savedGames(): SavedGame[] {
  const games = recall<(SavedGame | null)[]>(KEY);
  if (!Array.isArray(games)) return [];
  return games.filter((game): game is SavedGame => isTableKind(game?.kind) && Array.isArray(game.names));
}

export function savedTokens(id: string): Tokens | undefined {
  return savedGames().find((game) => game.id === id)?.tokens;
}

export function tokensSurviveReload(): boolean {
  return survivesReload(KEY);
}

/** A game that is here already stays as it is. */
export function saveGame({ game: kind, id, players }: TableView, tokens?: Tokens): void {
  const games = savedGames();
  if (games.some((game) => game.id === id)) return;
  const game: SavedGame = { kind, id, tokens, names: players.map(({ name }) => name), savedAt: Date.now() };
  remember(KEY, [game, ...games].slice(0, MOST_GAMES));
}
