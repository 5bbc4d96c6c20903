import { Connection } from './connection';
import { range } from '../../src/rules/lists';

const MEGABYTE = 2 ** 20;

export interface CostlyRequest {
  readonly path: string;
  /** A POST if there is one. */
  readonly body?: string;
  readonly status: number;
}

const seats = (count: number, bot?: string): object[] =>
  range(count).map((id) => ({ name: `${id}`.padEnd(100, 'ł'), bot }));
const repeated = (item: string, bytes: number): string => `${item},`.repeat(bytes / (item.length + 1)) + item;
const post = (path: string, body: string | object, status: number): CostlyRequest => ({
  path,
  body: typeof body === 'string' ? body : JSON.stringify(body),
  status,
});

/** The id of a game with the most dice that a round may have. */
async function crowdedGame(url: string, roundsPlayed: number): Promise<string> {
  const connection = await Connection.open(url);
  const body = { players: seats(100), rounds: 10_000, dice: 10, sides: 1_000_000 };
  const { id } = await connection.post<{ id: string }>('/v1/multiplayer-dice-games', body);
  for (let round = 0; round < roundsPlayed; round++) await connection.post(`/v1/multiplayer-dice-games/${id}/turns`);
  connection.close();
  return id;
}

/** For each kind of work that needs no token, the most of it that one request can ask for. */
export const COSTLY_REQUESTS: Record<string, (url: string) => CostlyRequest | Promise<CostlyRequest>> = {
  'a check of 10,000 empty traces': () => post('/v1/checks/junit', { traces: Array(10_000).fill({}) }, 200),
  'a check of 2,700,000 empty traces': () => post('/v1/checks', `{"traces":[${repeated('{}', 8.1e6)}]}`, 422),
  'a check of one 8 MB trace': () => {
    const steps = repeated('{"action":"rollDie","rolls":[1]}', 7.9 * MEGABYTE);
    return post('/v1/checks', `{"traces":[{"game":"die","setup":{},"steps":[${steps}]}]}`, 200);
  },
  'a body of 2 KB with a fault in every byte it can': () =>
    post('/v1/pig-games', `{"players":[${Array(100).fill('{"a":0,"b":0,"c":0}').join()}]}`, 422),
  'a body of 256 KB of unknown fields': () =>
    post('/v1/dice', Object.fromEntries(range(24_000).map((key) => [`k${key.toString(36)}`, 0])), 422),
  'an evaluation of a strategy': () => post('/v1/pig/evaluations', { strategy: { holdAt: 20 } }, 200),
  'a turtle race of five random bots': () =>
    post('/v1/turtle-games', { players: seats(5, 'random'), fieldCount: 20 }, 201),
  'a turtle race of five smart bots': () =>
    post('/v1/turtle-games', { players: seats(5, 'smart'), fieldCount: 20 }, 201),
  'a game of Pig of six random bots': () => post('/v1/pig-games', { players: seats(6, 'random'), goal: 200 }, 201),
  'a round of 1,000 dice': async (url) =>
    post(`/v1/multiplayer-dice-games/${await crowdedGame(url, 0)}/turns`, {}, 200),
  'a page of 1,000 long events': async (url) => ({
    path: `/v1/games/${await crowdedGame(url, 10)}/events`,
    status: 200,
  }),
  'the trace of 200 such rounds': async (url) => ({
    path: `/v1/games/${await crowdedGame(url, 200)}/trace`,
    status: 200,
  }),
  'all scenarios': () => ({ path: '/v1/scenarios', status: 200 }),
  "Swagger UI's script": () => ({ path: '/docs/swagger-ui-bundle.js', status: 200 }),
};
