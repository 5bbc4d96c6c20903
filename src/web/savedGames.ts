import type { Tokens } from '../contract/game';
import { isTableKind, type TableKind } from './game/kinds';

const STORAGE_KEY = 'tabletop-referee.games';
const MOST_GAMES = 50;

/** A game that was created in this browser. The service shows its tokens only once, so they are kept here. */
export interface SavedGame {
  kind: TableKind;
  id: string;
  names: string[];
  tokens?: Tokens;
}

/** What the browser refused to store lasts until the next reload. */
const unstored: SavedGame[] = [];

/** Newest first. */
export function savedGames(): SavedGame[] {
  return [...unstored, ...storedGames()];
}

export function savedTokens(id: string): Tokens | undefined {
  return savedGames().find((game) => game.id === id)?.tokens;
}

export function survivesReload(id: string): boolean {
  return !unstored.some((game) => game.id === id);
}

export function saveGame(game: SavedGame): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify([game, ...storedGames()].slice(0, MOST_GAMES)));
  } catch {
    unstored.unshift(game);
  }
}

function storedGames(): SavedGame[] {
  try {
    const games = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as SavedGame[];
    return games.filter(({ kind, names }) => isTableKind(kind) && Array.isArray(names));
  } catch {
    return [];
  }
}
