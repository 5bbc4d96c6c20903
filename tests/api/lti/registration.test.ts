import { admin, useApi } from '../../support/api';
import { bodyOf } from '../../support/assignments';
import { outcome } from '../../support/client';
import { newPlatform, postForm, refusalIn } from '../../support/lti';
import { ANNA, TEACHER, type Platform } from '../../support/ltiPlatform';

const api = useApi();
const keys = async () => (await fetch(`${api.url}/lti/jwks`)).json();
const linkFor = async (site: string) => bodyOf(await api.post('/v1/lti/registration-links', { site }, admin), 200).url;
const opened = (link: string, { url }: Platform, token = 'may-register') =>
  fetch(`${link}&${new URLSearchParams({ openid_configuration: `${url}/configuration`, registration_token: token })}`);

test('without a registered platform nothing is open, and nobody is called', async () => {
  const { platform } = await newPlatform(api, { isRegistered: false });
  expect(outcome(await api.get('/lti/jwks'))).toBe('404 route-not-found');
  expect(await refusalIn(postForm(`${api.url}/lti/login`, platform.loginFields(ANNA)))).toMatch(
    /^403 .*not registered/,
  );
  expect(await refusalIn(postForm(`${api.url}/lti/launch`, { state: 'a', id_token: 'b' }))).toMatch(/^400 .*state/);
  expect(await refusalIn(opened(`${api.url}/lti/register?link=mine`, platform))).toMatch(/^403 This registration link/);
  expect(platform.calls).toEqual([]);
});

test('there is one key, however many ask first, and it outlasts a restart', async () => {
  await newPlatform(api);
  const [first, second] = await Promise.all([keys(), keys()]);
  await api.restart();
  expect([second, await keys()]).toEqual([first, first]);
  expect(Object.keys(first.keys[0]).sort()).toEqual(['alg', 'e', 'kid', 'kty', 'n', 'use']);
});

test.each([
  { tokenUrl: 'http://moodle.invalid/token' },
  { jwksUrl: 'https://me:secret@moodle.invalid/certs' },
  { authUrl: 'javascript:alert(1)' },
  { origins: ['https://a;script-src.invalid'] },
  { origins: ['http://127.0.0.1.moodle.invalid'] },
])('%j is no address of a platform', async (change) => {
  const { platform } = await newPlatform(api, { isRegistered: false });
  const answer = await api.post('/v1/lti/platforms', { ...platform.registration, ...change }, admin);
  expect([outcome(answer), answer.body.errors[0].path.replace('[0]', '')]).toEqual([
    '422 invalid-request',
    Object.keys(change)[0],
  ]);
});

test('a removed platform ends its sessions, and a new registration finds its assignments', async () => {
  const { platform, id, register, launch } = await newPlatform(api);
  expect((await register()).id).toBe(id);
  const teacher = await launch(TEACHER);
  expect(outcome(await api.delete(`/v1/lti/platforms/${id}`, admin))).toBe('204');
  expect(outcome(await api.delete(`/v1/lti/platforms/${id}`, admin))).toBe('404 platform-not-found');
  expect(outcome(await api.get(teacher.path, teacher))).toBe('401 bad-token');
  expect((await api.get(`${teacher.path}/passback`, admin)).body.problem).toMatch(/no longer registered/);
  expect(await refusalIn(postForm(`${api.url}/lti/login`, platform.loginFields(ANNA)))).toMatch(/^403/);
  await register();
  expect((await launch(TEACHER)).id).toBe(teacher.id);
});

test('a link registers the platform that it was made for, once', async () => {
  const { platform, launch } = await newPlatform(api, { isRegistered: false });
  const { platform: other } = await newPlatform(api, { isRegistered: false });
  const link = await linkFor(platform.url);
  expect(await refusalIn(fetch(link))).toMatch(/^400 Do not open this link yourself/);
  expect(await refusalIn(opened(link, other))).toMatch(/^400 .*not among its registered addresses/);
  expect(await refusalIn(opened(link, platform, 'wrong'))).toMatch(/^400 .*can be used again.*401/);

  expect(await (await opened(link, platform)).text()).toContain('org.imsglobal.lti.close');
  expect(await refusalIn(opened(link, platform))).toMatch(/^403 This registration link has been used/);
  expect(platform.registered).toMatchObject([
    { initiate_login_uri: `${api.url}/lti/login`, redirect_uris: [`${api.url}/lti/launch`] },
  ]);
  expect((await api.get('/v1/lti/platforms', admin)).body.platforms.at(-1)).toMatchObject(platform.registration);
  expect((await launch(TEACHER)).page.pathname).toBe('/marking/');
  expect(other.calls).toEqual([]);
});

test.each(['issuer', 'tokenUrl'] as const)("a platform cannot register with another's %s", async (field) => {
  const { platform } = await newPlatform(api, { isRegistered: false });
  const { platform: other } = await newPlatform(api);
  platform.registration[field] = other.registration[field];
  expect(await refusalIn(opened(await linkFor(platform.url), platform))).toMatch(/^400 The registration failed/);
  expect([platform.registered, other.calls]).toEqual([[], []]);
});

test("a launch's state is no registration link", async () => {
  const { platform, formFor } = await newPlatform(api);
  const { state } = await formFor(ANNA);
  expect(await refusalIn(opened(`${api.url}/lti/register?link=${state}`, platform))).toMatch(/^403/);
});

describe('behind a proxy', () => {
  const publicUrl = 'https://labs.invalid/referee';
  const proxied = useApi({ publicUrl });

  test('platforms are given the public address', async () => {
    expect((await proxied.get('/v1/lti/canvas.json', admin)).body).toMatchObject({
      oidc_initiation_url: `${publicUrl}/lti/login`,
      public_jwk_url: `${publicUrl}/lti/jwks`,
      extensions: [{ domain: 'labs.invalid' }],
    });
    const { platform } = await newPlatform(proxied);
    const query = new URLSearchParams(platform.loginFields(ANNA));
    const login = await fetch(`${proxied.url}/lti/login?${query}`, { redirect: 'manual' });
    expect(new URL(login.headers.get('Location')!).searchParams.get('redirect_uri')).toBe(`${publicUrl}/lti/launch`);
  });
});
