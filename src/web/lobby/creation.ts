import { complaintOf } from '../api/complaints';
import type { Refusal } from '../api/request';
import type { Entries } from './entries';
import { BOT_NAMES, CLOCK, SEED, SETUPS, type Bot, type NumberSetting } from './setups';

const STOCK_NAMES = ['Ada', 'Alan', 'Grace', 'Edsger', 'Barbara'];

export interface Seat {
  /** The typed name, or else a stock name that no other seat has. */
  name: string;
  bot?: Bot;
}

export function allowedCount({ kind }: Entries, count: number): number {
  const { fewestPlayers, mostPlayers } = SETUPS[kind];
  return Math.max(fewestPlayers, Math.min(mostPlayers, Math.floor(count)));
}

export function seatsOf(entries: Entries): Seat[] {
  const { kind, names, bots, access, playerCount = '2' } = entries;
  // A name pasted from a spreadsheet may bring a tab, which the service would refuse.
  const typed = Array.from({ length: allowedCount(entries, Number(playerCount)) }, (_, id) =>
    (names[id] ?? '').replace(/\p{Cc}+/gu, ' ').trim(),
  );
  const taken = new Set(typed.map((name) => name.toLowerCase()));
  return typed.map((name, id) => {
    const offeredBot = access === 'open' && id === 1 ? SETUPS[kind].bots[0] : undefined;
    return { name: name || takeStockName(id, taken), bot: (bots?.[id] ?? offeredBot) || undefined };
  });
}

function takeStockName(playerId: number, taken: Set<string>): string {
  for (let index = playerId; ; index++) {
    const name = STOCK_NAMES[index] ?? `Player ${index + 1}`;
    if (taken.has(name.toLowerCase())) continue;
    taken.add(name.toLowerCase());
    return name;
  }
}

/** A game with seats has no seed, as one hand would give away all the others. */
export function numbersOf({ kind, access }: Entries): NumberSetting[] {
  return access === 'open' ? [...SETUPS[kind].numbers, SEED] : SETUPS[kind].numbers;
}

export function textOf({ settings }: Entries, { name, preset }: NumberSetting): string {
  return settings?.[name] ?? String(preset ?? '');
}

export function hasClock(entries: Entries): boolean {
  return textOf(entries, CLOCK) !== '';
}

export function creationBody(entries: Entries): object {
  const { kind, access, settings } = entries;
  const players = seatsOf(entries);
  const filled = numbersOf(entries).filter((setting) => textOf(entries, setting) !== '');
  return {
    ...(kind === 'diceGame' ? { player: players[0] } : { players }),
    ...Object.fromEntries(filled.map((setting) => [setting.name, Number(textOf(entries, setting))])),
    pointTo: settings?.pointTo,
    clockStarts: hasClock(entries) ? 'firstMove' : undefined,
    access,
  };
}

/** The service's refusal, with fields and bots called what the form calls them. */
export function inFormWords(refusal: Refusal, entries: Entries): string {
  if (!refusal.errors) return complaintOf(refusal);
  const sentences = refusal.errors.map(({ path, message }) =>
    // A message is a sentence, or the rest of one that begins with its field.
    /^[A-Z]/.test(message) ? message : `“${labelOf(path, entries)}” ${message}.`,
  );
  return sentences.join(' ').replace(/\b(keepPace|holdAt20)\b/g, (bot) => `the ${BOT_NAMES[bot as Bot]}`);
}

function labelOf(path: string, entries: Entries): string {
  if (path === 'players') return 'Number of players';
  const setting = numbersOf(entries).find(({ name }) => name === path);
  return setting?.label ?? `Name of player ${Number(/\d+/.exec(path)?.[0] ?? 0) + 1}`;
}
