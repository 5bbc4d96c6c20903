import { say } from '../../messages/message';
import { groupBy } from '../../support/groupBy';
import { decodeText } from '../../support/text';
import type { Entry } from '../archives/entry';
import { asHandedIn, matchesOf, type Layout, type Match } from './layout';
import type { Submission } from './submission';
import { isWork } from './tree';

/** `Lab 1_aberg_attempt_2026-09-14-08-15-00_Die.java`, and a receipt that ends in `.txt` after the time. */
const NAME = /^(?<prefix>[^/]+_[^/]+)_\p{L}+_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<path>.+))$/u;
const RECEIPT_NAME = /^.*?: *(?<name>.+) \((?<user>[^()]+)\)\s*$/;
/** "Original filename" and "Filename", in any language. */
const RECEIPT_FILE = /^[\t ]+[^\s:][^:\n]*: (.+)\n[\t ]+[^\s:][^:\n]*: (.+)$/gm;

interface Receipt {
  readonly match: Match;
  readonly firstLine: string;
  readonly files: readonly { readonly original: string; readonly stored: string }[];
}

export const blackboard: Layout = {
  platform: 'Blackboard',
  async sort(files) {
    const named = matchesOf(files, NAME);
    const receipts: Receipt[] = [];
    for (const match of named) if (!match.parts.path) receipts.push(await readReceipt(match));
    const matches = [...named, ...renamedFiles(files, receipts)];
    const students = groupBy(matches, ({ parts }) => parts.prefix);
    const receiptsOf = groupBy(receipts, ({ match }) => match.parts.prefix);
    const start = userNameStart([...students.keys()]);
    return {
      submissions: [...students].map(([prefix, own]) =>
        submissionOf(own, receiptsOf.get(prefix) ?? [], prefix.slice(start)),
      ),
      owned: matches.map(({ file }) => file),
    };
  },
};

async function readReceipt(match: Match): Promise<Receipt> {
  const text = decodeText(await match.file.read());
  const files = [...text.matchAll(RECEIPT_FILE)].map(([, original = '', stored = '']) => ({
    original: original.trim().normalize(),
    stored: stored.trim().normalize(),
  }));
  return { match, firstLine: text.split('\n', 1).join(), files };
}

/** A file whose own name has such letters as å may get a random one, and then only a receipt says whose it is. */
function renamedFiles(files: readonly Entry[], receipts: readonly Receipt[]): Match[] {
  const listed = receipts.flatMap(({ match, files: own }) => own.map((file) => ({ ...file, attempt: match.parts })));
  const claims = groupBy(listed, ({ stored }) => stored);
  return files.flatMap((file) => {
    const [claim, rival] = claims.get(file.path) ?? [];
    return claim && !rival && !NAME.test(file.path) ? { file, parts: { ...claim.attempt, path: claim.original } } : [];
  });
}

/** An assignment's title and a user name may both have underscores, but the title is the same for all. */
function userNameStart([first = '', ...others]: readonly string[]): number {
  const starts = [...first.matchAll(/_/g)].map(({ index }) => index + 1);
  return starts.findLast((start) => others.every((other) => other.startsWith(first.slice(0, start)))) ?? 0;
}

function submissionOf(own: readonly Match[], receipts: readonly Receipt[], userName: string): Submission {
  const handedIn = own.filter(({ parts }) => parts.path);
  const withFiles = receipts.filter(({ files }) => files.length > 0).map(({ match }) => match);
  const times = [...new Set([...handedIn, ...withFiles].map(({ parts }) => parts.time))].sort();
  const latest = handedIn.filter(({ parts }) => parts.time === times.at(-1));
  const receipt = receipts.find(({ match }) => match.parts.time === times.at(-1));
  const { user = userName, name = user } = RECEIPT_NAME.exec(receipts[0]?.firstLine ?? '')?.groups ?? {};
  return {
    student: { id: user, name, late: false },
    entries: [...latest.map(asHandedIn), ...lostFiles(receipt?.files ?? [], latest)],
    notes: times.length > 1 ? [say('handIn.lastAttempt', { count: times.length })] : [],
  };
}

/** They stand in the hand-in as files that cannot be read, so that their absence costs no points. */
function lostFiles(listed: Receipt['files'], found: readonly Match[]): Entry[] {
  if (listed.length <= found.length) return [];
  const read = (): Promise<Buffer> => Promise.reject(new Error('the receipt names it, but it was not found'));
  return listed
    .filter(({ stored }) => !found.some(({ file }) => file.path === stored))
    .map(({ original }): Entry => ({ path: original, kind: 'file', size: 0, read }))
    .filter(isWork);
}
