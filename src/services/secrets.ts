import { hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { RandomSource } from '../rules/chance/chance';

/** Crockford's base 32: no letters that are mistaken for digits. */
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const TIME_DIGITS = 9;
const RANDOM_DIGITS = 12;
const ID_PATTERN = new RegExp(`^[${ID_ALPHABET}]{${TIME_DIGITS + RANDOM_DIGITS}}$`);

export const secureRandom: RandomSource = { nextInt: (bound) => randomInt(bound) };

let lastIdTime = 0;

/** The time, then 60 random bits. One process's ids sort in the order in which they were made. */
export function newId(): string {
  lastIdTime = Math.max(Date.now(), lastIdTime + 1);
  const time = Array.from(lastIdTime.toString(32).padStart(TIME_DIGITS, '0'), (digit) => parseInt(digit, 32));
  const random = Array.from({ length: RANDOM_DIGITS }, () => randomInt(32));
  return [...time, ...random].map((digit) => ID_ALPHABET[digit]).join('');
}

export function isId(text: string): boolean {
  return ID_PATTERN.test(text);
}

export function newToken(): string {
  return randomBytes(24).toString('hex');
}

/** 132 bits of SHA-256. Tokens are random, so they need no salt and no slow hash. */
export function digest(text: string): string {
  return hash('sha256', text, 'base64url').slice(0, 22);
}

/** Takes the same time however much of the two agrees. */
export function sameDigest(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(a), Buffer.from(b));
}
