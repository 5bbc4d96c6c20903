import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { backUp } from '../../src/storage/sqlite/backup';
import { admin, useApi } from '../support/api';
import { newAssignment } from '../support/assignments';
import { outcome } from '../support/client';
import { scratchFolder } from '../support/command';
import { graded, handIn } from '../support/handIns';
import { HAND_INS, standInForJava } from '../support/standInForJava';

standInForJava();
const folder = path.join(scratchFolder(), 'data');
const file = path.join(folder, 'referee.db');
const api = useApi({ handIns: HAND_INS, databaseUrl: file });

const filesIn = (place: string) => readdirSync(place).map((name) => path.join(place, name));
const modes = (files: string[]) => [...new Set(files.map((each) => statSync(each).mode & 0o777))];
const isOnDisk = (text: string) => [file, `${file}-wal`].some((each) => readFileSync(each).includes(text));

test('the database, its side files and its backups are private, also if they were left open', async () => {
  const backups = path.join(scratchFolder(), 'backups');
  backUp(file, path.join(backups, 'monday.db'));
  expect(filesIn(folder)).toContain(`${file}-wal`);
  expect([modes([folder, backups]), modes([folder, backups].flatMap(filesIn))]).toEqual([[0o700], [0o600]]);
  await api.restart(() => filesIn(folder).forEach((each) => chmodSync(each, 0o644)));
  expect(modes(filesIn(folder))).toEqual([0o600]);
});

const newGame = async (name: string) =>
  `/v1/games/${(await api.post('/v1/pig-games', { players: [{ name }, { name: 'Bo' }] })).body.id}`;

async function withStudent(name: string) {
  const lab = await newAssignment(api);
  await api.put(`${lab.path}/students/7`, { name }, admin);
  await lab.send('students/7/attempts', { 'Die.java': '' }, { key: 'a-key-of-16-letters' });
  await lab.decided('7', { comment: name });
  await lab.link({ role: 'student', studentId: '7', name });
  await lab.ready();
  return lab;
}

test.each<[string, (name: string) => Promise<string>]>([
  ['game', newGame],
  [
    'hand-in',
    async (student) => `/v1/hand-ins/${(await graded(api, await handIn(api, { 'Die.java': '' }, { student }))).id}`,
  ],
  ['assignment', async (name) => (await withStudent(name)).path],
  ['student', async (name) => `${(await withStudent(name)).path}/students/7`],
  [
    'tournament',
    async (name) => {
      const entries = [{ name, holdAt: 20 }, { holdAt: 21 }];
      return `/v1/pig/tournaments/${(await api.post('/v1/pig/tournaments', { entries }, admin)).body.id}`;
    },
  ],
])('deleting one %s clears its name from the file and the write-ahead log', async (kind, create) => {
  const name = `Name in a ${kind}`;
  const url = await create(name);
  expect(isOnDisk(name)).toBe(true);
  expect([outcome(await api.delete(url, admin)), isOnDisk(name)]).toEqual(['204', false]);
});
