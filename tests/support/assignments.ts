import { parse } from 'csv-parse/sync';
import { zipOf, type Files } from '../rig/zips';
import { admin } from './api';
import { outcome, type Client, type Options } from './client';

const ZIP = { 'Content-Type': 'application/zip' };

/** A Canvas gradebook of four points, with these cells for Anna, Bo and Cia, whose ids are 1, 2 and 3. */
export function sheetOf(...cells: string[]) {
  const rows = ['Anna', 'Bo', 'Cia'].map((name, index) => `${name},${index + 1},A,${cells[index] ?? ''}\n`);
  return `Student,ID,Section,Lab (1)\nPoints Possible,,,4\n${rows.join('')}`;
}

export function bodyOf(answer: { status: number; body: any }, status: number) {
  expect([outcome(answer), answer.body.detail]).toEqual([String(status), undefined]);
  return answer.body;
}

export async function newAssignment(client: Client, rubric?: string, lab = 'dice') {
  return assignmentAt(client, (await client.create('assignments', { title: 'Lab', lab, rubric }, admin)).id);
}

/** What a teacher does with an assignment. */
export function assignmentAt(client: Client, id: string) {
  const path = `/v1/assignments/${id}`;
  const ready = async () => {
    const view = bodyOf(await client.get(`${path}?wait=60`, admin), 200);
    expect(view.status).toBe('ready');
    return view;
  };
  const send = async (route: string, files: Files, options?: Options) =>
    client.post(`${path}/${route}`, await zipOf(files), {
      ...admin,
      ...options,
      headers: { ...ZIP, ...options?.headers },
    });
  const putSheet = (text: string, query = '') =>
    client.put(`${path}/sheet${query}`, Buffer.from(text), { ...admin, headers: { 'Content-Type': 'text/csv' } });
  const read = async (route: string) => bodyOf(await client.get(`${path}/${route}`, admin), 200);
  const byId = async (pick: (student: any) => unknown) =>
    Object.fromEntries((await ready().then(() => read('students'))).students.map((each) => [each.id, pick(each)]));
  const decide = (studentId: string, decision: object, options: Options = admin) =>
    client.post(`${path}/students/${encodeURIComponent(studentId)}/decisions`, decision, options);
  return {
    id,
    path,
    ready,
    send,
    putSheet,
    read,
    decide,
    sheet: async (text: string) => bodyOf(await putSheet(text), 200),
    /** Answers with the round, once it is graded. */
    async download(files: Files) {
      const round = bodyOf(await send('downloads', files), 202);
      await ready();
      return round;
    },
    decided: async (studentId: string, decision: object, options?: Options) =>
      bodyOf(await decide(studentId, decision, options), 201),
    rubric: async (text: string) => bodyOf(await client.put(`${path}/rubric`, { rubric: text }, admin), 200),
    link: async (link: object) => bodyOf(await client.post(`${path}/links`, link, admin), 201),
    /** Each student's mark, or else their status. */
    marks: () => byId(({ mark, status }) => mark ?? status),
    looks: () => byId(({ reasons }) => reasons.map(({ kind }) => kind).join()),
    /** The gradebook's cells, by the student's id. */
    async cells(query = '') {
      const { text } = await client.get(`${path}/gradebook.csv?wait=60${query}`, admin);
      return Object.fromEntries(parse(text, { bom: true, from: 3 }).map((row) => [row[1], row.at(-1)]));
    },
  };
}

export type TestAssignment = ReturnType<typeof assignmentAt>;
