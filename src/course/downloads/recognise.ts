import type { TextReader } from '../../support/text';
import { isZip, type Entry } from '../archives/entry';
import { LIMITS } from '../archives/unpack';
import { openZip } from '../archives/zip';
import type { Platform } from '../markedClass';
import { blackboard } from './blackboard';
import { canvas } from './canvas';
import { gradescope } from './gradescope';
import { moodle } from './moodle';
import type { Clues } from './layout';
import type { Submission } from './submission';
import { teams } from './teams';
import { byTopName, inside, isWork, wrapperOf } from './tree';

/** Canvas is last, as its names are the easiest to meet by chance. */
const LAYOUTS = [moodle, gradescope, blackboard, teams, canvas];
const MAX_WRAPPERS = 3;

export interface PlatformDownload {
  readonly platform: Platform;
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
}

/** The platform whose download this is, also inside a folder or a zip that someone has put around it. */
export async function recognise(
  entries: readonly Entry[],
  reader: TextReader,
  clues: Clues = {},
  wrappers = 0,
): Promise<PlatformDownload | undefined> {
  const files = entries.filter(({ kind }) => kind !== 'folder');
  for (const layout of LAYOUTS) {
    const { submissions, owned, warnings = [] } = await layout.sort(files, clues);
    if (submissions.length === 0) continue;
    const platforms = new Set(owned);
    const others = files.filter((file) => isWork(file) && !platforms.has(file));
    if (submissions.length > byTopName(others).size) {
      const strays = straysAmong(owned, others).map((stray) => `${stray} belongs to no student, and was not graded.`);
      return { platform: layout.platform, submissions, warnings: [...warnings, ...strays] };
    }
  }
  const wrapper = wrapperOf(entries);
  if (wrapper === undefined || wrappers === MAX_WRAPPERS) return undefined;
  const zip = files.find(({ path }) => path === wrapper && isZip(path));
  return recognise(zip ? await entriesIn(zip, reader) : inside(wrapper, entries), reader, clues, wrappers + 1);
}

/** Each is named by its outermost folder that holds nothing of the platform's. */
function straysAmong(owned: readonly Entry[], others: readonly Entry[]): string[] {
  const stepsTo = ({ path }: Entry): string[] =>
    path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
  const shared = new Set(others.length > 0 ? owned.flatMap(stepsTo) : []);
  return [...new Set(others.map((file) => stepsTo(file).find((step) => !shared.has(step)) ?? file.path))];
}

/** None if it cannot be opened. It is then taken for a student's, whose row gives the cause. */
async function entriesIn(file: Entry, reader: TextReader): Promise<Entry[]> {
  if (file.size > LIMITS.archiveMegabytes * 2 ** 20) return [];
  try {
    const zip = await openZip(await file.read());
    return zip.entryCount > LIMITS.entriesWithHidden ? [] : await zip.entries(reader, file.path);
  } catch {
    return [];
  }
}
