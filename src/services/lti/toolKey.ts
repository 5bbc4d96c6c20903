import { createHash, createPrivateKey, type JsonWebKey } from 'node:crypto';
import {
  calculateJwkThumbprint,
  exportJWK,
  generateKeyPair,
  jwtVerify,
  SignJWT,
  type JWK,
  type JWTPayload,
} from 'jose';
import type { LtiStore } from '../../storage/ltiStore';
import { newToken } from '../secrets';

/** Keeps a ticket of one kind from being taken for the other. */
type Purpose = 'launch' | 'registration';

/** What the service gave out, and has got back unchanged. */
export type Ticket<Content> = Content & { readonly nonce: string; readonly expiresAt: number };

/** The tool's key pair, which is made when it is first needed, and what it signs. */
export class ToolKey {
  private jwk?: JWK;

  constructor(private readonly store: LtiStore) {}

  async publicSet(): Promise<{ keys: JWK[] }> {
    const { kty, n, e, kid } = await this.privateKey();
    return { keys: [{ kty, n, e, kid, alg: 'RS256', use: 'sig' }] };
  }

  /** Proves to a platform's token address that the caller is this tool. */
  async assertion(clientId: string, tokenUrl: string): Promise<string> {
    const jwk = await this.privateKey();
    return new SignJWT({ iss: clientId, sub: clientId, aud: tokenUrl, jti: newToken() })
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT', kid: jwk.kid })
      .setIssuedAt()
      .setExpirationTime('5 minutes')
      .sign(createPrivateKey({ key: jwk as JsonWebKey, format: 'jwk' }));
  }

  /** It is signed and not stored, so a stranger who asks for many fills no table. */
  async issue(purpose: Purpose, content: object, lifeMs: number): Promise<Ticket<{ text: string }>> {
    const [nonce, expiresAt] = [newToken(), Date.now() + lifeMs];
    const text = await new SignJWT({ ...content, nonce, aud: purpose, exp: expiresAt / 1000 })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(secretOf(await this.privateKey()));
    return { text, nonce, expiresAt };
  }

  /** Undefined if it is not ours, or has expired. */
  async redeem<Content>(purpose: Purpose, text: string): Promise<Ticket<Content> | undefined> {
    const jwk = await this.stored();
    const options = { algorithms: ['HS256'], audience: purpose };
    const found =
      jwk && (await jwtVerify<Ticket<Content> & JWTPayload>(text, secretOf(jwk), options).catch(() => undefined));
    // The last second counts in full.
    return found && { ...found.payload, expiresAt: Math.ceil(Number(found.payload.exp) + 1) * 1000 };
  }

  private async stored(): Promise<JWK | undefined> {
    return (this.jwk ??= (JSON.parse((await this.store.key()) ?? 'null') as JWK | null) ?? undefined);
  }

  private async privateKey(): Promise<JWK> {
    const kept = await this.stored();
    if (kept) return kept;
    const fresh = await exportJWK((await generateKeyPair('RS256')).privateKey);
    await this.store.addKey(JSON.stringify({ ...fresh, kid: await calculateJwkThumbprint(fresh) }));
    return this.privateKey();
  }
}

function secretOf({ d }: JWK): Uint8Array {
  return createHash('sha256').update(`tickets ${d}`).digest();
}
