import { parse } from 'yaml';
import { groupBy } from '../../support/groupBy';
import { decodeText } from '../../support/text';
import { messageOf, UserError } from '../../support/userError';
import { asHandedIn, matchesOf, NOTHING_SORTED, type Layout } from './layout';
import type { Submission } from './submission';

const METADATA = 'submission_metadata.yml';
const NAME = /^(?<folder>submission_\d+)\/(?<path>.+)$/;
/** The rest of the file is every result of every attempt, which for a large class would fill the memory. */
const FOLDERS_AND_SUBMITTERS = /^submission_\d+:.*\n|^ {2}:submitters:.*\n(?: {2}[ -].*\n)*/gm;

type Submitter = Partial<Record<':name' | ':sid' | ':email', string>>;
type Metadata = Partial<Record<string, { ':submitters'?: Submitter[] }>>;

export const gradescope: Layout = {
  platform: 'Gradescope',
  async sort(files) {
    const bytes = await files.find(({ path }) => path === METADATA)?.read();
    if (!bytes) return NOTHING_SORTED;
    const metadata = parseMetadata(decodeText(bytes));
    const matches = matchesOf(files, NAME);
    const folders = groupBy(matches, ({ parts }) => parts.folder);
    const submissions = [...new Set([...folders.keys(), ...Object.keys(metadata)])].flatMap((folder) => {
      const listed = metadata[folder]?.[':submitters'];
      const submitters = Array.isArray(listed) && listed.length > 0 ? listed : [{}];
      return submitters.map(({ ':name': name, ':sid': sid, ':email': email }: Submitter, index): Submission => ({
        student: {
          id: sid || email || (index > 0 ? `${folder}-${index + 1}` : folder),
          name: name || email || folder,
          group: submitters.length > 1 ? folder : undefined,
          late: false,
        },
        aliases: email ? [email] : [],
        entries: folders.get(folder)?.map(asHandedIn) ?? [],
      }));
    });
    return { submissions, owned: matches.map(({ file }) => file) };
  },
};

function parseMetadata(text: string): Metadata {
  try {
    const needed = `${text}\n`.match(FOLDERS_AND_SUBMITTERS)?.join('') ?? '{}';
    return parse(needed, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error', prettyErrors: false }) as Metadata;
  } catch (error) {
    throw new UserError(`${METADATA} cannot be read, so the students cannot be named: ${messageOf(error)}`);
  }
}
