import { randomUUID } from 'node:crypto';
import { once, type EventEmitter } from 'node:events';
import { HOLD_AT, type Player } from '../load/players';
import { fromPeer } from './peer';

type Socket = EventEmitter & { send(frame: string): void; terminate(): void };

interface State {
  G: { pot: number };
  ctx: { currentPlayer: string; gameover?: unknown };
  _stateID: number;
}

/** Speaks socket.io's frames directly: boardgame.io's own client would slow the load, and so the peer. */
export async function peerPigPlayer(url: string): Promise<Player> {
  const WebSocket = fromPeer<new (url: string, options: object) => Socket>('ws');
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  await once(socket, 'message');
  socket.send('40/pig,');
  await once(socket, 'message');

  let deliver: (state: State) => void;
  socket.on('message', (data: Buffer) => {
    const frame = data.toString();
    if (frame === '2') return socket.send('3');
    const [type, , payload] = JSON.parse(frame.slice('42/pig,'.length)) as [string, string, State & { state: State }];
    if (type === 'sync' || type === 'update') deliver(type === 'sync' ? payload.state : payload);
  });
  const call = (...message: unknown[]): Promise<State> =>
    new Promise((resolve) => {
      deliver = resolve;
      socket.send(`42/pig,${JSON.stringify(message)}`);
    });

  let match = '';
  let state: State | undefined;
  return {
    async move() {
      if (!state || state.ctx.gameover !== undefined) state = await call('sync', (match = randomUUID()), '0', null, 2);
      const playerID = state.ctx.currentPlayer;
      const payload = { type: state.G.pot >= HOLD_AT ? 'hold' : 'roll', args: [], playerID };
      state = await call('update', { type: 'MAKE_MOVE', payload }, state._stateID, match, playerID);
    },
    close: () => socket.terminate(),
  };
}
