import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import path from 'node:path';
import { range } from '../src/rules/lists';
import { folderOnDisk } from '../tests/rig/scratch';
import { killAllServers, startReferee } from '../tests/rig/serverProcess';
import { Connection } from './load/connection';
import { report } from './load/measure';

const STUDENTS = 200;
const GAMES_OF_EACH_KIND = 50;
/** Size grows in step with the games, so a sample is played and the rest is multiplication. */
const SAMPLE = 100;
const AT_ONCE = 20;

interface View {
  readonly id: string;
  readonly status: string;
  readonly version: number;
  readonly pot?: number;
  readonly phase?: string;
  readonly player?: { readonly cards: { readonly move: number }[] };
}

interface Kind {
  readonly route: string;
  readonly settings: object;
  /** The next action's route and body, or nothing once the game is over. */
  readonly next: (view: View) => [route: string, body?: object] | undefined;
}

const players = (count: number): object[] => range(count).map((id) => ({ name: `Student number ${id}` }));

const KINDS: Record<string, Kind> = {
  'a die rolled 20 times': {
    route: 'dice',
    settings: {},
    next: ({ version }) => (version < 20 ? ['rolls'] : undefined),
  },
  'DiceGame, 10 rounds': {
    route: 'dice-games',
    settings: { player: players(1)[0], rounds: 10 },
    next: () => ['guesses', { guess: 3 }],
  },
  'MultiplayerDiceGame, 4 players, 5 rounds': {
    route: 'multiplayer-dice-games',
    settings: { players: players(4), rounds: 5 },
    next: () => ['turns'],
  },
  'Pig, 2 players': {
    route: 'pig-games',
    settings: { players: players(2) },
    next: ({ pot = 0 }) => [pot >= 20 ? 'hold' : 'roll'],
  },
  'turtles, 5 players': {
    route: 'turtle-games',
    settings: { players: players(5) },
    next: ({ phase, player }) =>
      phase === 'awaitingMove' ? ['moves', { card: player?.cards[0] }] : [phase === 'awaitingWin' ? 'win' : 'rounds'],
  },
};

/** Every game has a label and every request an Idempotency-Key, which is the costly way to play. */
async function play(connection: Connection, { route, settings, next }: Kind): Promise<void> {
  let view = await connection.post<View>(`/v1/${route}`, { ...settings, label: 'course-student-123' }, randomUUID());
  for (let action = next(view); action && view.status === 'playing'; action = next(view))
    view = await connection.post<View>(`/v1/${route}/${view.id}/${action[0]}`, action[1], randomUUID());
}

async function fileBytesAfter(kind: Kind | undefined): Promise<number> {
  const file = path.join(folderOnDisk(), 'referee.db');
  const { url, stop } = await startReferee(file);
  let started = 0;
  await Promise.all(
    range(AT_ONCE).map(async () => {
      const connection = await Connection.open(url);
      while (kind && started++ < SAMPLE) await play(connection, kind);
      connection.close();
    }),
  );
  await stop();
  return statSync(file).size;
}

async function main(): Promise<void> {
  const empty = await fileBytesAfter(undefined);
  let oneOfEach = 0;
  for (const [name, kind] of Object.entries(KINDS)) {
    const bytes = ((await fileBytesAfter(kind)) - empty) / SAMPLE;
    report(`KB on disk, ${name}`, bytes / 1024);
    oneOfEach += bytes;
  }
  const term = (oneOfEach * GAMES_OF_EACH_KIND * STUDENTS) / 2 ** 20;
  report(`MB for ${STUDENTS} students with ${GAMES_OF_EACH_KIND} games of each kind`, term);
}

void main().finally(killAllServers);
