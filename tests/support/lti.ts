import { zipOf } from '../rig/zips';
import { admin } from './api';
import { bodyOf } from './assignments';
import type { Client } from './client';
import { startPlatform, TEACHER, type Link, type User } from './ltiPlatform';
import { until } from './until';

/** So that no service goes on calling an earlier test's platform. */
const removals: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(removals.splice(0).map((remove) => remove())));

export function postForm(url: string, fields: object, headers?: Record<string, string>) {
  const body = new URLSearchParams(fields as Record<string, string>);
  return fetch(url, { method: 'POST', body, headers, redirect: 'manual' });
}

/** "403 The launch's…", from a page that refuses. */
export async function refusalIn(answer: Response | Promise<Response>) {
  const { status, headers } = await answer;
  expect(headers.get('Content-Type')).toMatch(/^text\/html/);
  return `${status} ${/<p>(.*)<\/p>/.exec(await (await answer).text())?.[1]}`;
}

/** A platform that is registered with the service, and what a browser does between the two. */
export async function newPlatform(api: Client & { url: string }, { isRegistered = true } = {}) {
  const platform = await startPlatform(() => api.url);
  removals.push(async () => {
    for (const { id } of (await api.get('/v1/lti/platforms', admin)).body.platforms)
      await api.delete(`/v1/lti/platforms/${id}`, admin);
  });
  const register = async (changes = {}) =>
    bodyOf(await api.post('/v1/lti/platforms', { ...platform.registration, ...changes }, admin), 201);
  const { id } = isRegistered ? await register() : { id: '' };

  const formFor = async (user: User, link?: Link) => {
    const login = await postForm(`${api.url}/lti/login`, platform.loginFields(user, link));
    const target = new URL(login.headers.get('Location')!);
    expect(target.origin + target.pathname).toBe(platform.registration.authUrl);
    return platform.answer(Object.fromEntries(target.searchParams));
  };
  const tryLaunch = async (user: User, link?: Link) => postForm(`${api.url}/lti/launch`, await formFor(user, link));

  async function launch(user: User, link?: Link) {
    const answer = await tryLaunch(user, link);
    expect(answer.status === 303 || (await refusalIn(answer))).toBe(true);
    const page = new URL(answer.headers.get('Location')!, answer.url);
    const { assignment, token } = Object.fromEntries(new URLSearchParams(page.hash.slice(1)));
    const path = `/v1/assignments/${assignment}`;
    const read = async (route: string) => bodyOf(await api.get(path + route, { token }), 200);
    const send = async (route: string, source: string) =>
      api.post(path + route, await zipOf({ 'Die.java': source }), {
        token,
        headers: { 'Content-Type': 'application/zip' },
      });
    return { id: assignment!, token, path, page, read, send };
  }

  /** The teacher's page, once it has the roster. */
  async function openCourse(link?: Link) {
    const teacher = await launch(TEACHER, link);
    const { path, token, read } = teacher;
    await until(async () => (await read('/students')).count === 3);
    const states = async () =>
      Object.fromEntries((await read('/passback')).students.map(({ id, state }) => [id, state]));
    return {
      ...teacher,
      states,
      /** Once nothing is waiting. */
      sent: () => until(() => states().then((all) => !Object.values(all).includes('waiting') && all)),
      decide: async ({ id }: User, result: number | string, comment?: string) =>
        bodyOf(await api.post(`${path}/students/${id}/decisions`, { result, comment }, { token }), 201),
      release: async (user?: User) =>
        bodyOf(await api.post(`${path}${user ? `/students/${user.id}` : ''}/release`, undefined, { token }), 200),
      automatic: async (automatic: boolean) => bodyOf(await api.put(`${path}/passback`, { automatic }, { token }), 200),
      async handIn(user: User, source: string) {
        bodyOf(await (await launch(user, link)).send(`/students/${user.id}/attempts`, source), 202);
        await read('?wait=60');
      },
    };
  }
  /** Each accepted score, as "user points". */
  const sentScores = () => platform.scores.map(({ userId, scoreGiven }) => `${userId} ${scoreGiven}`);
  /** After a restart, as the old port may have been taken. */
  const moveTo = (server: typeof api) => (api = server);
  return { platform, id, register, formFor, tryLaunch, launch, openCourse, sentScores, moveTo };
}
