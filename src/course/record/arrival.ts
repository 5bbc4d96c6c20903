import type { Language } from '../../support/language';
import { packed, type Packed } from '../../support/packed';
import { TextReader, type CodePageUse } from '../../support/text';
import { toStored, type StoredFiles } from '../archives/storedFiles';
import type { Entry } from '../archives/entry';
import { LIMITS, unpack, type Unpacked } from '../archives/unpack';
import type { Submission } from '../downloads/submission';
import { fingerprintOf, hashOf } from '../fingerprint';
import type { Identity } from './studentRecord';

/** One hand-in, ready to be stored as an attempt. */
export interface Work {
  /** Of its Java, which decisions are tied to. */
  readonly fingerprint: string;
  /** Of its resources too. */
  readonly hash: string;
  readonly files: Packed<StoredFiles>;
  /** Of its Java. */
  readonly bytes: number;
}

/** One student's part of a download. */
export interface Arrival extends Work {
  readonly identity: Identity;
  /** Of the names in its zips. */
  readonly codePages: readonly CodePageUse[];
}

export async function arrivalOf(submission: Submission, language: Language): Promise<Arrival> {
  const { entries, notes = [], typedPath, ...identity } = submission;
  const reader = new TextReader(language);
  const found = await unpack(entries, LIMITS, reader);
  return { identity, codePages: reader.uses, ...workIn({ ...found, notes: [...notes, ...found.notes] }, entries) };
}

/** The hashes have no sentence in them, as a later release may word one otherwise. */
export function workIn(found: Unpacked, entries: readonly Entry[]): Work {
  const { files, problems } = found;
  const rest = files.length > 0 ? problems.map(() => 'unread') : entries.map(({ path, size }) => [path, size]);
  return {
    fingerprint: fingerprintOf(files, rest),
    hash: hashOf(files, rest),
    files: packed(toStored(found)),
    bytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0),
  };
}
