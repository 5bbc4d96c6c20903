import { groupBy } from '../../support/groupBy';
import { decodeText } from '../../support/text';
import { asHandedIn, matchesOf, type Layout, type Match, type Submission } from './submission';

/** `Lab 1_aberg_attempt_2026-09-14-08-15-00_Die.java`, and a receipt that ends in `.txt` after the time. */
const NAME = /^(?<prefix>[^/]+_[^/]+)_\p{L}+_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<path>.+))$/u;
const RECEIPT_NAME = /^.*?: *(?<name>.+) \((?<user>[^()]+)\)\s*$/;

export const blackboard: Layout = {
  platform: 'Blackboard',
  owns: (path) => NAME.test(path),
  async submissions(files) {
    const students = groupBy(matchesOf(files, NAME), ({ parts }) => parts.prefix);
    const start = userNameStart([...students.keys()]);
    const submissions: Submission[] = [];
    for (const [prefix, own] of students) submissions.push(await submissionOf(own, prefix.slice(start)));
    return submissions;
  },
};

/** An assignment's title and a user name may both have underscores, but the title is the same for all. */
function userNameStart([first = '', ...others]: readonly string[]): number {
  const starts = [...first.matchAll(/_/g)].map(({ index }) => index + 1);
  return starts.findLast((start) => others.every((other) => other.startsWith(first.slice(0, start)))) ?? 0;
}

async function submissionOf(own: readonly Match[], userName: string): Promise<Submission> {
  const attempts = groupBy(
    own.filter(({ parts }) => parts.path),
    ({ parts }) => parts.time,
  );
  const latest = [...attempts.keys()].sort().at(-1) ?? '';
  const receipt = await own.find(({ parts }) => !parts.path)?.file.read();
  const firstLine = receipt ? decodeText(receipt).split('\n', 1).join() : '';
  const { user = userName, name = user } = RECEIPT_NAME.exec(firstLine)?.groups ?? {};
  return {
    student: { id: user, name, late: false },
    entries: attempts.get(latest)?.map(asHandedIn) ?? [],
    notes: attempts.size > 1 ? [`Of ${attempts.size} attempts, the last was graded.`] : [],
  };
}
