// Pig on boardgame.io: in memory, or on its file store if given a folder.
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fromPeer } from './peer';

interface MoveContext {
  G: { scores: number[]; pot: number };
  ctx: { currentPlayer: string };
  random: { D6(): number };
  events: { endTurn(): void; endGame(): void };
}

const { Server, FlatFile } = fromPeer<{
  Server: (options: object) => { app: { listen(port: number, host: string, ready: () => void): HttpServer } };
  FlatFile: new (options: { dir: string }) => { connect(): Promise<void> };
}>('boardgame.io/server');

const pig = {
  name: 'pig',
  // Its fastest setting: no undo stack is kept or sent.
  disableUndo: true,
  setup: () => ({ scores: [0, 0], pot: 0 }),
  moves: {
    roll({ G, random, events }: MoveContext): void {
      const value = random.D6();
      G.pot = value === 1 ? 0 : G.pot + value;
      if (value === 1) events.endTurn();
    },
    hold({ G, ctx, events }: MoveContext): string | undefined {
      if (G.pot === 0) return 'INVALID_MOVE';
      const player = Number(ctx.currentPlayer);
      const score = (G.scores[player] ?? 0) + G.pot;
      G.scores[player] = score;
      G.pot = 0;
      if (score >= 100) events.endGame();
      else events.endTurn();
      return undefined;
    },
  },
};

async function main(dir: string | undefined): Promise<void> {
  const db = dir === undefined ? undefined : new FlatFile({ dir });
  await db?.connect();
  const server = Server({ games: [pig], db, origins: false }).app.listen(0, '127.0.0.1', () => {
    console.error(`Listening at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
}

void main(process.argv[2]);
