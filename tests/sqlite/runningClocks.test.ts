import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { useApi } from '../support/api';
import { newSqliteFile } from '../support/database';
import { until } from '../support/until';

// Release 1.0.0 was stopped with these two Pig games under way: seed 42, goal 7.
const TEN_MINUTES_A_TURN = '1marr7zny0s4ynvcy9z0n';
const ONE_SECOND_A_TURN = '1marr7zqf9fhvw05j0nrw';
const DAYS_LATER = Date.parse('2027-01-07');

const file = newSqliteFile();
copyFileSync(path.join(__dirname, '..', 'fixtures', 'clocks', 'running.db'), file);
const realNow = Date.now;
const lead = DAYS_LATER - realNow();
jest.spyOn(Date, 'now').mockImplementation(() => realNow() + lead);
const api = useApi({ databaseUrl: `file:${file}` });

test('a running clock of the first release gives a fresh turn, and can be paused', async () => {
  const { body: view } = await api.get(`/v1/pig-games/${TEN_MINUTES_A_TURN}`);
  expect(view).toMatchObject({ version: 1, pot: 3 });
  expect(Date.parse(view.deadline)).toBeGreaterThanOrEqual(DAYS_LATER + 600_000);
  await api.post(`/v1/games/${view.id}/clock/pause`);
  expect((await api.post(`/v1/pig-games/${view.id}/roll`)).body).toMatchObject({ pot: 7, clockState: 'paused' });
});

test('a running clock of the first release runs out', async () => {
  await until(async () => (await api.get(`/v1/pig-games/${ONE_SECOND_A_TURN}`)).body.status === 'finished');
  const { events } = (await api.get(`/v1/games/${ONE_SECOND_A_TURN}/events`)).body;
  expect(events.map((event: any) => event.type).join()).toBe('created,timedOut,rolled,rolled,held,gameOver');
});
