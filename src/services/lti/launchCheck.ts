import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Role } from '../../contract/assignments';
import type { PlatformView } from '../../contract/lti';
import type { CourseLink } from '../../storage/courseRows';
import type { LtiStore } from '../../storage/ltiStore';
import { messageOf } from '../../support/userError';
import { LaunchRefusal } from './launchRefusal';
import type { PlatformService } from './platformService';
import type { ToolKey } from './toolKey';
import {
  CLAIM,
  fieldIn,
  GRADEBOOK_CLAIM,
  listIn,
  personIn,
  roleAmong,
  ROSTER_CLAIM,
  SCOPES,
  textIn,
  titleIn,
  type Person,
} from './vocabulary';

const STATE_LIFE_MS = 10 * 60_000;
const CLOCK_TOLERANCE_SECONDS = 30;
const UNTITLED = 'Lab';

/** What a platform has vouched for. */
export interface Launch {
  readonly platform: PlatformView;
  readonly person: Person;
  readonly role: Role;
  readonly contextId: string;
  readonly courseTitle: string;
  readonly link: CourseLink;
  readonly rosterUrl?: string;
  /** The link's custom parameters. */
  readonly assignment?: string;
  readonly lab?: string;
}

/** The two steps of a launch. No cookie ties them together, as a platform's frame may block it: the state is signed. */
export class LaunchCheck {
  private readonly keySets = new LRUCache<string, JWTVerifyGetKey>({
    max: 100,
    // With no pause, so that a new key works at once. There is still only one fetch under way at a time.
    memoMethod: (url) => createRemoteJWKSet(new URL(url), { cooldownDuration: 0 }),
  });

  constructor(
    private readonly platforms: PlatformService,
    private readonly key: ToolKey,
    private readonly store: LtiStore,
  ) {}

  /** Answers with the address at which the platform is to say who this is. */
  async login(fields: unknown, base: string): Promise<string> {
    const [issuer, hint] = [required(fields, 'iss'), required(fields, 'login_hint')];
    const clientId = textIn(fields, 'client_id');
    const fitting = await this.platforms.find({ issuer, clientId });
    const deployed = fitting.filter(({ deploymentId }) => deploymentId === textIn(fields, 'lti_deployment_id'));
    const [platform, ...others] = deployed.length > 0 ? deployed : fitting;
    if (!platform) throw new LaunchRefusal(403, 'launch.unregistered', { issuer, client: clientId ?? '?' });
    if (others.some((other) => other.clientId !== platform.clientId)) throw missing('client_id');
    const { text: state, nonce } = await this.key.issue('launch', { platformId: platform.id }, STATE_LIFE_MS);
    const messageHint = fieldIn(fields, 'lti_message_hint');
    const query = {
      scope: 'openid',
      response_type: 'id_token',
      response_mode: 'form_post',
      prompt: 'none',
      client_id: platform.clientId,
      redirect_uri: `${base}/lti/launch`,
      login_hint: hint,
      ...(typeof messageHint === 'string' && { lti_message_hint: messageHint }),
      state,
      nonce,
    };
    const url = new URL(platform.authUrl);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    return url.href;
  }

  async verify(fields: unknown): Promise<Launch> {
    const state = await this.key.redeem<{ platformId: string }>('launch', required(fields, 'state'));
    const [asked] = state ? await this.platforms.find({ id: state.platformId }) : [];
    if (!state || !asked) throw new LaunchRefusal(400, 'launch.state');
    const error = textIn(fields, 'error_description') ?? textIn(fields, 'error');
    if (error) throw new LaunchRefusal(403, 'launch.declined', { cause: error });
    const token = fieldIn(fields, 'id_token');
    if (typeof token !== 'string') throw missing('id_token');

    const claims = await this.claimsIn(token, asked);
    if (claims.nonce !== state.nonce) throw new LaunchRefusal(403, 'launch.nonce');
    const { issuer, clientId } = asked;
    const deploymentId = required(claims, `${CLAIM}deployment_id`);
    const [platform] = await this.platforms.find({ issuer, clientId, deploymentId });
    if (platform?.jwksUrl !== asked.jwksUrl)
      throw new LaunchRefusal(403, 'launch.deployment', { deployment: deploymentId });
    if (!(await this.store.useNonce(state.nonce, state.expiresAt))) throw new LaunchRefusal(403, 'launch.replayed');
    return launchIn(claims, platform);
  }

  private async claimsIn(token: string, { issuer, clientId, jwksUrl }: PlatformView): Promise<JWTPayload> {
    const keyFor: JWTVerifyGetKey = async (...header) => {
      try {
        return await this.keySets.memo(jwksUrl)(...header);
      } catch (error) {
        if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys) throw error;
        throw new LaunchRefusal(502, 'launch.noKeys', { cause: messageOf(error) });
      }
    };
    const { payload } = await jwtVerify(token, keyFor, {
      algorithms: ['RS256'],
      issuer,
      audience: clientId,
      requiredClaims: ['exp'],
      maxTokenAge: STATE_LIFE_MS / 1000,
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => Promise.reject(refusalFor(error)));
    // One that is for several must name the one that it was issued to.
    const { aud, azp = [aud].flat().length === 1 ? clientId : undefined } = payload;
    if (azp !== clientId) throw new LaunchRefusal(403, 'launch.audience');
    return payload;
  }
}

function refusalFor(error: unknown): LaunchRefusal {
  if (error instanceof LaunchRefusal) return error;
  if (!(error instanceof errors.JWTClaimValidationFailed || error instanceof errors.JWTExpired))
    return new LaunchRefusal(403, 'launch.signature');
  if (error.claim === 'iss') return new LaunchRefusal(403, 'launch.issuer');
  if (error.claim === 'aud') return new LaunchRefusal(403, 'launch.audience');
  return error.reason === 'missing' ? missing(error.claim) : new LaunchRefusal(403, 'launch.expired');
}

function launchIn(claims: JWTPayload, platform: PlatformView): Launch {
  const kind = `${required(claims, `${CLAIM}message_type`)} ${required(claims, `${CLAIM}version`)}`;
  if (kind !== 'LtiResourceLinkRequest 1.3.0') throw new LaunchRefusal(400, 'launch.kind', { kind });
  const person = personIn(claims, 'sub');
  if (!person) throw missing('sub');
  const role = roleAmong(listIn(claims, `${CLAIM}roles`));
  if (!role) throw new LaunchRefusal(403, 'launch.role');
  const contextId = required(claims, `${CLAIM}context`, 'id');
  const scopes = listIn(claims, GRADEBOOK_CLAIM, 'scope');
  const columnUrl = textIn(claims, GRADEBOOK_CLAIM, 'lineitem') ?? '';
  return {
    platform,
    person,
    role,
    contextId,
    courseTitle: titleIn(claims, `${CLAIM}context`, 'title') ?? contextId,
    link: {
      linkId: required(claims, `${CLAIM}resource_link`, 'id'),
      linkTitle: titleIn(claims, `${CLAIM}resource_link`, 'title') ?? UNTITLED,
      columnUrl: scopes.includes(SCOPES.score) && URL.canParse(columnUrl) ? columnUrl : null,
      readsColumn: scopes.includes(SCOPES.results),
    },
    rosterUrl: textIn(claims, ROSTER_CLAIM, 'context_memberships_url'),
    assignment: titleIn(claims, `${CLAIM}custom`, 'assignment'),
    lab: titleIn(claims, `${CLAIM}custom`, 'lab'),
  };
}

function required(value: unknown, ...path: string[]): string {
  const text = textIn(value, ...path);
  if (text === undefined) throw missing(path.join('.').replace(CLAIM, ''));
  return text;
}

function missing(name: string): LaunchRefusal {
  return new LaunchRefusal(400, 'launch.missing', { name });
}
