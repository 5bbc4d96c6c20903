import type {
  CanvasConfiguration,
  NewPlatform,
  PlatformList,
  PlatformView,
  RegistrationLink,
} from '../../contract/lti';
import { launchPage } from '../../output/html/launchPage';
import type { LtiStore, PlatformRecord } from '../../storage/ltiStore';
import { invalidFields, Problem } from '../problem';
import { isId, newId } from '../secrets';
import { LaunchRefusal } from './launchRefusal';
import { callPlatform, originsOf, PlatformFault, requireAmong, safeOrigin } from './platformCalls';
import type { ToolKey } from './toolKey';
import { SCOPES, textIn, TOOL_CONFIGURATION } from './vocabulary';

const TITLE = 'Tabletop referee';
const DESCRIPTION = 'Checks and marks Java labs.';
/** It may have to wait for someone in another department. */
const LINK_LIFE_MS = 7 * 24 * 3600_000;

/** The registered platforms. `base` is always the service's own address. */
export class PlatformService {
  constructor(
    private readonly store: LtiStore,
    private readonly key: ToolKey,
  ) {}

  /** Registering the same deployment again changes its addresses. */
  async register(platform: NewPlatform): Promise<PlatformView> {
    const { issuer, clientId, deploymentId, ...addresses } = platform;
    const { origins = [], ...urls } = addresses;
    requireSafe({ ...urls, ...Object.fromEntries(origins.map((origin, index) => [`origins[${index}]`, origin])) });
    const record = { id: newId(), issuer, clientId, deploymentId, addresses: JSON.stringify(addresses) };
    return viewOf(await this.store.savePlatform(record));
  }

  async list(): Promise<PlatformList> {
    return { platforms: await this.find({}) };
  }

  async find(which: Parameters<LtiStore['platforms']>[0]): Promise<PlatformView[]> {
    return (await this.store.platforms(which)).map(viewOf);
  }

  async remove(id: string): Promise<void> {
    if (!isId(id) || !(await this.store.deletePlatform(id)))
      throw new Problem('platform-not-found', 'There is no such platform. Use an "id" from the list of platforms.');
  }

  /** The sites that may show the pages which this platform has launched. */
  async framers(id: string): Promise<string[]> {
    return isId(id) ? (await this.find({ id })).flatMap(originsOf) : [];
  }

  /** Undefined while no platform is registered. */
  async publicKeys(): Promise<object | undefined> {
    return (await this.find({})).length > 0 ? this.key.publicSet() : undefined;
  }

  canvasConfiguration(base: string): CanvasConfiguration {
    const target = { message_type: 'LtiResourceLinkRequest', target_link_uri: `${base}/lti/launch` };
    const settings = { text: TITLE, placements: [{ placement: 'assignment_selection', ...target }] };
    return {
      title: TITLE,
      description: DESCRIPTION,
      oidc_initiation_url: `${base}/lti/login`,
      target_link_uri: target.target_link_uri,
      public_jwk_url: `${base}/lti/jwks`,
      scopes: Object.values(SCOPES),
      extensions: [
        { platform: 'canvas.instructure.com', domain: new URL(base).host, privacy_level: 'name_only', settings },
      ],
    };
  }

  async newLink(site: string, base: string): Promise<RegistrationLink> {
    requireSafe({ site });
    const { text, expiresAt } = await this.key.issue('registration', { origin: safeOrigin(site) }, LINK_LIFE_MS);
    return { url: `${base}/lti/register?link=${text}`, expiresAt: new Date(expiresAt).toISOString() };
  }

  /** Dynamic registration, as the platform's administrator opens a link. Answers with the page that ends it. */
  async registerByLink(query: unknown, base: string): Promise<string> {
    const link = await this.key.redeem<{ origin: string }>('registration', textIn(query, 'link') ?? '');
    if (!link) throw new LaunchRefusal(403, 'register.badLink');
    const configurationUrl = textIn(query, 'openid_configuration');
    if (!configurationUrl) throw new LaunchRefusal(400, 'register.notFromPlatform');
    if (!(await this.store.useNonce(link.nonce, link.expiresAt))) throw new LaunchRefusal(403, 'register.badLink');
    try {
      await this.register(await introduce(link.origin, configurationUrl, textIn(query, 'registration_token'), base));
    } catch (error) {
      await this.store.freeNonce(link.nonce);
      throw error instanceof PlatformFault
        ? new LaunchRefusal(400, 'register.failed', { cause: error.message })
        : error;
    }
    return launchPage({ language: 'en', heading: TITLE, text: 'The tool is registered.', closes: true });
  }
}

/** Tells the platform at `origin` about this tool, and learns what it is called there. */
async function introduce(
  origin: string,
  configurationUrl: string,
  token: string | undefined,
  base: string,
): Promise<NewPlatform> {
  const accept = { Accept: 'application/json' };
  const { json: configuration } = await callPlatform([origin], configurationUrl, { headers: accept });
  const address = (name: string): string => {
    const url = requiredIn(configuration, name);
    requireAmong([origin], url);
    return url;
  };
  const addresses = {
    issuer: address('issuer'),
    authUrl: address('authorization_endpoint'),
    tokenUrl: address('token_endpoint'),
    jwksUrl: address('jwks_uri'),
  };
  const tool = {
    application_type: 'web',
    response_types: ['id_token'],
    grant_types: ['implicit', 'client_credentials'],
    token_endpoint_auth_method: 'private_key_jwt',
    client_name: TITLE,
    initiate_login_uri: `${base}/lti/login`,
    redirect_uris: [`${base}/lti/launch`],
    jwks_uri: `${base}/lti/jwks`,
    scope: Object.values(SCOPES).join(' '),
    [TOOL_CONFIGURATION]: {
      domain: new URL(base).host,
      target_link_uri: `${base}/lti/launch`,
      description: DESCRIPTION,
      claims: ['iss', 'sub', 'name'],
      messages: [],
    },
  };
  const { json } = await callPlatform([origin], address('registration_endpoint'), {
    headers: { ...accept, 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(tool),
  });
  return {
    ...addresses,
    clientId: requiredIn(json, 'client_id'),
    deploymentId: requiredIn(json, TOOL_CONFIGURATION, 'deployment_id'),
  };
}

function requiredIn(answer: unknown, ...path: string[]): string {
  const text = textIn(answer, ...path);
  if (text === undefined) throw new PlatformFault(`The platform's answer has no ${path.at(-1)}.`);
  return text;
}

function requireSafe(urls: Record<string, string>): void {
  const message = 'must be an https:// address with no password in it, or an http:// one on loopback';
  const faults = Object.entries(urls).flatMap(([path, url]) => (safeOrigin(url) ? [] : { path, message }));
  if (faults.length > 0) throw invalidFields(faults);
}

function viewOf({ addresses, ...names }: PlatformRecord): PlatformView {
  return { ...names, ...(JSON.parse(addresses) as Omit<NewPlatform, keyof PlatformRecord>) };
}
