import type { PlatformView } from '../../contract/lti';
import { callPlatform, originsOf, PlatformFault, requireAmong, type Answer, type Call } from './platformCalls';
import type { ToolKey } from './toolKey';
import { fieldIn, listIn, personIn, roleAmong, SCOPES, textIn, type Person } from './vocabulary';

/** A token is renewed this long before its end. */
const TOKEN_MARGIN_MS = 30_000;
const MOST_RESULT_PAGES = 1000;

/** One platform's roster and gradebook, with the tokens that they take. It fails with `PlatformFault`. */
export class PlatformClient {
  private readonly origins: readonly string[];
  private readonly tokens = new Map<string, { token: string; until: number }>();
  /** A rate limit holds for all of the platform's courses. */
  private limit?: { fault: PlatformFault; until: number };

  constructor(
    private readonly platform: PlatformView,
    private readonly key: ToolKey,
  ) {
    this.origins = originsOf(platform);
  }

  async rosterPage(url: string, signal: AbortSignal): Promise<{ students: Person[]; next?: string }> {
    const headers = { Accept: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json' };
    const { json, next } = await this.call(SCOPES.roster, url, { headers, signal });
    if (!Array.isArray(fieldIn(json, 'members'))) throw new PlatformFault("The platform's answer is no roster.");
    const isStudent = (member: unknown): boolean =>
      roleAmong(listIn(member, 'roles')) === 'student' && (textIn(member, 'status') ?? 'Active') === 'Active';
    const members = listIn(json, 'members').filter(isStudent);
    return { students: members.flatMap((member) => personIn(member, 'user_id') ?? []), next };
  }

  /** The share of full marks that the gradebook shows for a student, if it shows any. */
  async share(columnUrl: string, userId: string, signal: AbortSignal): Promise<number | undefined> {
    const headers = { Accept: 'application/vnd.ims.lis.v2.resultcontainer+json' };
    const first = under(columnUrl, 'results');
    first.searchParams.set('user_id', userId);
    let url: string | undefined = first.href;
    for (let page = 0; url && page < MOST_RESULT_PAGES; page++) {
      const { json, next }: Answer = await this.call(SCOPES.results, url, { headers, signal });
      if (!Array.isArray(json)) throw new PlatformFault("The platform's answer is no list of marks.");
      const result = listIn(json).find((each) => textIn(each, 'userId') === userId);
      const score = fieldIn(result, 'resultScore');
      if (typeof score === 'number') return score / (Number(fieldIn(result, 'resultMaximum')) || 1);
      url = next;
    }
    return undefined;
  }

  async postScore(columnUrl: string, score: object, signal: AbortSignal): Promise<void> {
    const headers = { 'Content-Type': 'application/vnd.ims.lis.v1.score+json' };
    await this.call(SCOPES.score, under(columnUrl, 'scores').href, { headers, body: JSON.stringify(score), signal });
  }

  private async call(scope: string, url: string, call: Call): Promise<Answer> {
    requireAmong(this.origins, url);
    const send = async (): Promise<Answer> => {
      const Authorization = `Bearer ${await this.token(scope, call.signal)}`;
      return this.withinLimit(url, { ...call, headers: { ...call.headers, Authorization } });
    };
    return send().catch((error: unknown) => {
      // The platform may have forgotten the token.
      if (error instanceof PlatformFault && error.status === 401 && this.tokens.delete(scope)) return send();
      throw error;
    });
  }

  private async withinLimit(url: string, call: Call): Promise<Answer> {
    const left = (this.limit?.until ?? 0) - Date.now();
    if (this.limit && left > 0) throw new PlatformFault(this.limit.fault.message, this.limit.fault.status, left);
    return callPlatform(this.origins, url, call).catch((fault: unknown) => {
      if (fault instanceof PlatformFault && fault.pauseMs > 0)
        this.limit = { fault, until: Date.now() + fault.pauseMs };
      throw fault;
    });
  }

  private async token(scope: string, signal: AbortSignal | undefined): Promise<string> {
    const kept = this.tokens.get(scope);
    if (kept && kept.until > Date.now()) return kept.token;
    const { clientId, tokenUrl } = this.platform;
    const body = new URLSearchParams({
      grant_type: 'client_credentials',
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: await this.key.assertion(clientId, tokenUrl),
      scope,
    });
    const { json } = await this.withinLimit(tokenUrl, { headers: { Accept: 'application/json' }, body, signal }).catch(
      (error: unknown) => {
        // Without its status, as it is no refusal of the mark that was to be sent.
        if (!(error instanceof PlatformFault) || error.status === 0) throw error;
        throw new PlatformFault(`The service could not sign in. ${error.message}`, 0, error.pauseMs);
      },
    );
    const token = fieldIn(json, 'access_token');
    if (typeof token !== 'string') throw new PlatformFault('The service could not sign in, as it was given no token.');
    const lifeMs = (Number(fieldIn(json, 'expires_in')) || 3600) * 1000;
    this.tokens.set(scope, { token, until: Date.now() + lifeMs - TOKEN_MARGIN_MS });
    return token;
  }
}

/** Moodle's address of a column ends in a query, which must stay. */
function under(columnUrl: string, name: string): URL {
  const url = new URL(columnUrl);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${name}`;
  return url;
}
