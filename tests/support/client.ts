import request from 'supertest';
import { assertInContract } from './contract';

export interface Options {
  token?: string;
  key?: string;
  headers?: Record<string, string>;
}

/** Calls the API, and holds every answer to the contract. A Buffer is sent as it is. */
export function clientOf(baseUrl: () => string) {
  async function call(
    method: 'get' | 'post' | 'put' | 'delete',
    url: string,
    body?: unknown,
    { token, key, headers = {} }: Options = {},
  ) {
    const pending = request(baseUrl())[method](url);
    if (token !== undefined) pending.set('Authorization', `Bearer ${token}`);
    if (key !== undefined) pending.set('Idempotency-Key', key);
    if (body !== undefined && !Buffer.isBuffer(body)) pending.type('json');
    pending.set(headers).buffer(true);
    if (body !== undefined) pending.serialize((same) => same).send(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const answer = await pending;
    assertInContract(method, url, answer);
    return answer;
  }

  return {
    call,
    get: (url: string, options?: Options) => call('get', url, undefined, options),
    post: (url: string, body?: unknown, options?: Options) => call('post', url, body, options),
    put: (url: string, body?: unknown, options?: Options) => call('put', url, body, options),
    delete: (url: string, options?: Options) => call('delete', url, undefined, options),
    /** The new game's view, with its `path`. */
    async create(collection: string, body: object, options?: Options) {
      const answer = await call('post', `/v1/${collection}`, body, options);
      expect([answer.status, answer.body.detail]).toEqual([201, undefined]);
      return { ...answer.body, path: answer.headers.location };
    },
  };
}

export type Client = ReturnType<typeof clientOf>;

export const players = [{ name: 'Åsa' }, { name: 'Łukasz' }];

/** "409 game-over", or just "200". */
export const outcome = ({ status, body }: { status: number; body: any }) => `${status} ${body.code ?? ''}`.trim();

const ROUTES: Record<string, string> = {
  newRound: 'rounds',
  makeMove: 'moves',
  winGame: 'win',
  newRace: 'races',
  rollDie: 'rolls',
  guess: 'guesses',
  takeTurn: 'turns',
  roll: 'roll',
  hold: 'hold',
};

/** A sensible next action for any open game's view. */
export function nextAction(view: any): [route: string, body?: object] {
  const action = view.pot >= 10 ? 'hold' : view.legalActions[0];
  if (action === 'makeMove')
    return ['moves', { card: view.player.cards.toSorted((a: any, b: any) => b.move - a.move)[0] }];
  return action === 'guess' ? ['guesses', { guess: 2 }] : [ROUTES[action]!];
}

/** Plays until the game is finished, or for `most` actions. Returns the last view. */
export async function playOn(client: Client, game: any, most = 2000, options?: Options) {
  let view = game;
  for (let played = 0; played < most && view.status === 'playing'; played++) {
    const [route, body] = nextAction(view);
    const answer = await client.post(`${game.path}/${route}`, body, options);
    expect(outcome(answer)).toBe('200');
    view = answer.body;
  }
  return { ...view, path: game.path };
}
