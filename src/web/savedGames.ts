import type { Tokens } from '../contract/game';
import { recall, remember, survivesReload } from './common/storage';
import { isTableKind, type TableKind, type TableView } from './game/kinds';
import type { SeatRole } from './route';

const KEY = 'games';
const MOST_GAMES = 50;

/** A game that this browser hosts or plays in. The service shows its tokens only once, and its seed never. */
export interface SavedGame {
  kind: TableKind;
  id: string;
  names: string[];
  tokens?: Tokens;
  seed?: number;
  /** Each seat that is played here has an entry of its own, beside the host's. */
  seat?: SeatRole;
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
  return hostedGame(id)?.tokens;
}

export function savedSeed(id: string): number | undefined {
  return hostedGame(id)?.seed;
}

function hostedGame(id: string): SavedGame | undefined {
  return savedGames().find((game) => game.id === id && !game.seat);
}

export function tokensSurviveReload(): boolean {
  return survivesReload(KEY);
}

/** An entry that is here already stays as it is. */
export function saveGame(
  { game: kind, id, players }: TableView,
  secrets: Pick<SavedGame, 'tokens' | 'seed' | 'seat'>,
): void {
  const games = savedGames();
  if (games.some((game) => game.id === id && game.seat?.token === secrets.seat?.token)) return;
  const game: SavedGame = { kind, id, ...secrets, names: players.map(({ name }) => name), savedAt: Date.now() };
  remember(KEY, [game, ...games].slice(0, MOST_GAMES));
}
