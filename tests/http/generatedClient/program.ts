// Compiled strictly against the types that openapi-typescript generates, then run with the service's address.
import createClient from 'openapi-fetch';
import type { paths } from './schema';

declare const process: { argv: string[] };

const { GET, POST } = createClient<paths>({ baseUrl: process.argv[2] });
const players = [{ name: 'Åsa' }, { name: 'Łukasz' }];

async function main() {
  const turtles = await POST('/v1/turtle-games', { body: { players } });
  const params = { path: { id: turtles.data!.id } };
  const round = await POST('/v1/turtle-games/{id}/rounds', { params });
  const move = await POST('/v1/turtle-games/{id}/moves', { params, body: { card: round.data!.player!.cards[0] } });
  const early = await POST('/v1/turtle-games/{id}/races', { params });
  const trace = await GET('/v1/games/{id}/trace', { params });
  const check = await POST('/v1/checks', { body: { traces: [trace.data!] } });
  const junit = await POST('/v1/checks/junit', { body: { traces: [trace.data!] }, parseAs: 'text' });
  // @ts-expect-error Proves that the types bind: a game needs players.
  const nobody = await POST('/v1/pig-games', { body: {} });
  return {
    fieldCount: turtles.data?.fieldCount,
    version: move.data?.version,
    refusals: [early.error?.code, nobody.error?.code],
    passed: check.data?.passed,
    junit: junit.data,
    goal: (await POST('/v1/pig-games', { body: { players } })).data?.goal,
    sides: (await POST('/v1/dice', { body: {} })).data?.sides,
    rounds: (await POST('/v1/dice-games', { body: { player: players[0], rounds: 2 } })).data?.rounds,
    dice: (await POST('/v1/multiplayer-dice-games', { body: { players, rounds: 2 } })).data?.dice,
  };
}

void main().then((seen) => console.log(JSON.stringify(seen)));
