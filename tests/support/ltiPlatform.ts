import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express, { type RequestHandler } from 'express';
import { createRemoteJWKSet, jwtVerify, SignJWT } from 'jose';

const SPEC = 'https://purl.imsglobal.org/spec';
export const CLAIM = `${SPEC}/lti/claim/`;
export const GRADEBOOK = `${SPEC}/lti-ags/claim/endpoint`;
export const SCORE_SCOPE = `${SPEC}/lti-ags/scope/score`;
const RESULT_SCOPE = `${SPEC}/lti-ags/scope/result.readonly`;
const ROSTER_SCOPE = `${SPEC}/lti-nrps/scope/contextmembership.readonly`;
export const ROLE = 'http://purl.imsglobal.org/vocab/lis/v2/';
const PAGE_SIZE = 2;

export const TEACHER = { id: '3', name: 'Tora Lind', roles: [`${ROLE}membership#Instructor`] };
export const ASSISTANT = {
  id: '4',
  name: 'Maja Ek',
  roles: [...TEACHER.roles, `${ROLE}membership/Instructor#TeachingAssistant`],
};
export const learner = (id: string, name: string) => ({ id, name, roles: [`${ROLE}membership#Learner`] });
export const [ANNA, BO, CIA] = [learner('11', 'Anna Berg'), learner('12', 'Bo Đurić'), learner('13', 'Cia Żak')];
export type User = typeof ANNA & { status?: string };

export const newKey = () => ({ kid: randomUUID(), ...generateKeyPairSync('rsa', { modulusLength: 2048 }) });
const FIRST_KEY = newKey();

/** A link in a course, and whatever is to be wrong with its launch. */
export interface Link {
  course?: string;
  link?: string;
  custom?: object;
  claims?: object;
  key?: ReturnType<typeof newKey>;
}

/** At the file's end, as a later platform that got the same port would be taken for the earlier, with its courses. */
const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.splice(0).map((close) => close())));

/** A learning platform on loopback, for one test. It is as strict as Moodle, and `toolUrl` is where it launches. */
export async function startPlatform(toolUrl: () => string) {
  const app = express().use(express.urlencoded(), express.json({ type: ['json', '+json'] }));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  closers.push(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const names = { issuer: url, clientId: 'the-tool', deploymentId: '7' };

  const platform = {
    url,
    registration: { ...names, authUrl: `${url}/auth`, tokenUrl: `${url}/token`, jwksUrl: `${url}/certs` },
    key: FIRST_KEY,
    members: [TEACHER, ASSISTANT, ANNA, BO, CIA] as User[],
    tokens: new Map<string, string>(),
    /** The method and path of each request. */
    calls: [] as string[],
    /** Each score that was accepted, with its `column`. */
    scores: [] as any[],
    /** Out of 100, by column and user. One that is overridden stays, whatever is accepted. */
    grades: new Map<string, { grade: number; time: number; isOverridden?: boolean }>(),
    /** What a tool sent to register itself. */
    registered: [] as any[],
    /** Sees each request first. */
    intercept: undefined as RequestHandler | undefined,
    loginFields: (user: User, link: Link = {}) => ({
      iss: url,
      client_id: names.clientId,
      lti_deployment_id: names.deploymentId,
      target_link_uri: `${toolUrl()}/lti/launch`,
      login_hint: user.id,
      lti_message_hint: String(hints.push({ user, ...link }) - 1),
    }),
    /** The form with which the platform answers the tool's redirect. */
    async answer(query: Record<string, any>) {
      const { user, course = 'c1', link = 'l1', custom, claims, key = platform.key } = hints[query.lti_message_hint]!;
      expect({ ...query }).toMatchObject({
        scope: 'openid',
        response_type: 'id_token',
        response_mode: 'form_post',
        prompt: 'none',
        client_id: names.clientId,
        redirect_uri: `${toolUrl()}/lti/launch`,
        login_hint: user.id,
      });
      const now = Math.floor(Date.now() / 1000);
      const payload = {
        ...{
          iss: url,
          aud: names.clientId,
          iat: now,
          exp: now + 60,
          nonce: query.nonce,
          sub: user.id,
          name: user.name,
        },
        [`${CLAIM}deployment_id`]: names.deploymentId,
        [`${CLAIM}message_type`]: 'LtiResourceLinkRequest',
        [`${CLAIM}version`]: '1.3.0',
        [`${CLAIM}roles`]: user.roles,
        [`${CLAIM}context`]: { id: course, title: `Java ${course}` },
        [`${CLAIM}resource_link`]: { id: link, title: `Lab ${link}` },
        [`${CLAIM}custom`]: custom,
        [GRADEBOOK]: { scope: [SCORE_SCOPE, RESULT_SCOPE], lineitem: `${url}/columns/${link}?type_id=7` },
        [`${SPEC}/lti-nrps/claim/namesroleservice`]: { context_memberships_url: `${url}/roster` },
        ...claims,
      };
      const token = new SignJWT(payload).setProtectedHeader({ alg: 'RS256', kid: key.kid });
      return { id_token: await token.sign(key.privateKey), state: query.state as string };
    },
    /** A page of the platform's that launches, in a frame or by itself. */
    pageFor: (user: User, isFramed: boolean) =>
      `${url}/${isFramed ? 'course' : 'start'}?${new URLSearchParams(platform.loginFields(user))}`,
  };
  const hints: (Link & { user: User })[] = [];
  const posting = (action: string, fields: object) =>
    `<form method="post" action="${action}">${Object.entries(fields)
      .map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`)
      .join('')}</form><script>document.forms[0].submit()</script>`;
  const needs =
    (scope: string): RequestHandler =>
    (request, response, next) =>
      platform.tokens.get(request.get('Authorization') ?? '') === scope ? next() : void response.sendStatus(401);

  app.use((request, response, next) => {
    platform.calls.push(`${request.method} ${request.path}`);
    return platform.intercept ? platform.intercept(request, response, next) : next();
  });
  app.get('/course', ({ originalUrl }, response) => {
    response.send(`<iframe src="${originalUrl.replace('course', 'start')}" width="1200" height="680"></iframe>`);
  });
  app.get('/start', ({ query }, response) => void response.send(posting(`${toolUrl()}/lti/login`, query)));
  app.get('/auth', async ({ query }, response) => {
    response.send(posting(String(query.redirect_uri), await platform.answer(query)));
  });
  app.get('/certs', (_request, response) => {
    const { kid, publicKey } = platform.key;
    response.json({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid, alg: 'RS256', use: 'sig' }] });
  });
  app.post('/token', async ({ body }, response) => {
    const expected = { issuer: names.clientId, subject: names.clientId, audience: `${url}/token` };
    const toolKeys = createRemoteJWKSet(new URL(`${toolUrl()}/lti/jwks`));
    const options = { ...expected, requiredClaims: ['iat', 'exp', 'jti'] };
    const proof = await jwtVerify(body.client_assertion, toolKeys, options).catch(() => undefined);
    if (!proof || body.grant_type !== 'client_credentials') return void response.status(400).json({ error: 'no' });
    const token = randomUUID();
    platform.tokens.set(`Bearer ${token}`, body.scope);
    response.json({ access_token: token, token_type: 'Bearer', expires_in: 3600, scope: body.scope });
  });
  app.get('/roster', needs(ROSTER_SCOPE), ({ query }, response) => {
    const next = Number(query.from ?? 0) + PAGE_SIZE;
    if (next < platform.members.length) response.links({ first: `${url}/roster`, next: `${url}/roster?from=${next}` });
    const members = platform.members.slice(next - PAGE_SIZE, next);
    response.json({ members: members.map(({ id, ...member }) => ({ user_id: id, status: 'Active', ...member })) });
  });
  app.get('/columns/:column/results', needs(RESULT_SCOPE), ({ params, query }, response) => {
    const found = platform.grades.get(`${params.column} ${query.user_id}`);
    response.json(found ? [{ userId: query.user_id, resultScore: found.grade, resultMaximum: 100 }] : []);
  });
  app.post('/columns/:column/scores', needs(SCORE_SCOPE), ({ params: { column }, query, body }, response) => {
    const isGradable = platform.members.some(({ id }) => id === body.userId);
    if (query.type_id !== '7' || !isGradable)
      return void response.writeHead(400, `Incorrect score received{"userId":"${body.userId}"}`).end();
    const key = `${column} ${body.userId}`;
    const [before, time] = [platform.grades.get(key), Math.floor(Date.parse(body.timestamp) / 1000)];
    if (before && before.time >= time) return void response.status(409).send('An earlier timestamp');
    platform.scores.push({ ...body, column });
    if (!before?.isOverridden) platform.grades.set(key, { grade: (100 * body.scoreGiven) / body.scoreMaximum, time });
    response.end();
  });
  app.get('/configuration', (_request, response) => {
    const { authUrl, tokenUrl, jwksUrl } = platform.registration;
    const endpoints = { authorization_endpoint: authUrl, token_endpoint: tokenUrl, jwks_uri: jwksUrl };
    response.json({ issuer: platform.registration.issuer, ...endpoints, registration_endpoint: `${url}/register` });
  });
  app.post('/register', ({ body, headers }, response) => {
    if (headers.authorization !== 'Bearer may-register') return void response.sendStatus(401);
    platform.registered.push(body);
    response.json({ client_id: names.clientId, [`${SPEC}/lti-tool-configuration`]: { deployment_id: 7 } });
  });
  return platform;
}

export type Platform = Awaited<ReturnType<typeof startPlatform>>;
