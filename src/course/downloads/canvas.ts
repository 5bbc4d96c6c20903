import { groupBy } from '../../support/groupBy';
import { readNames, type Reading, type Readings } from './canvasNames';
import { asHandedIn, NOTHING_SORTED, type Layout } from './layout';
import type { FeedbackAddress, Submission } from './submission';

/** Canvas names a feedback file after the attachment that it answers. The best to answer come first. */
const FORMS = [
  { form: 'zip', ending: /\.zip$/i },
  { form: 'java', ending: /\.java$/i },
  { form: 'page', ending: /\.html?$/i },
  { form: 'text', ending: /\.(txt|md)$/i },
] as const;

export const canvas: Layout = {
  platform: 'Canvas',
  sort(files, { sheet }) {
    const students = sheet?.platform === 'Canvas' ? sheet.students : undefined;
    const named = readNames(files, students);
    // A hand-in in doubt must not be joined to the files of a student whom the sheet knows.
    const handIns = [...groupBy(named, ([first, other]) => (other && students ? first.prefix : first.user))];
    // As in anna_2026_01_lab.zip and bo_2026_01_lab.zip, which are a teacher's own names.
    const sharesAnId = handIns.some(([, own]) => new Set(own.map(([{ name }]) => name)).size > 1);
    const owned = named.map(([{ file }]) => file);
    if (sharesAnId || owned.every(({ path }) => path.includes('/'))) return NOTHING_SORTED;
    return { submissions: handIns.map(([id, own]) => submissionOf(id, own)), owned };
  },
};

function submissionOf(id: string, own: readonly [Readings, ...Readings[]]): Submission {
  const [[{ name, late }]] = own;
  const files = [...groupBy(own, ([{ path }]) => path).values()].flatMap((twins) =>
    twins.map(([twin]) => (twins.length > 1 ? { ...twin, path: `${twin.attachment}/${twin.path}` } : twin)),
  );
  const users = [...new Set(own.flat().map(({ user }) => user))];
  const isInDoubt = users.length > 1;
  return {
    student: { id, name: name || `Anonymous ${id}`, late },
    entries: files.map(({ file, path }) => asHandedIn({ file, parts: { path } })),
    possibleIds: isInDoubt ? users : undefined,
    feedbackTo: isInDoubt ? { obstacle: `The files' names fit the users ${users.join(' and ')}.` } : addressOf(files),
  };
}

function addressOf(files: readonly Reading[]): FeedbackAddress {
  const attachments = files.filter(({ attachment }) => attachment);
  for (const { form, ending } of FORMS) {
    const answered = attachments.find(({ path }) => ending.test(path));
    if (!answered) continue;
    const { prefix, name = '', attachment, path } = answered;
    // Canvas takes the first two numbers between underscores for the ids, even if they are part of a group's name.
    const start = name.replace(/(?<=^|_)\d+(?=_|$)/g, 'no$&') + prefix.slice(name.length);
    return { path: `${start}_${attachment}_feedback${ending.exec(path)?.[0]}`, form, attachment: path };
  }
  const [first] = attachments;
  return {
    obstacle: first
      ? `Canvas would call the feedback ${first.path}, and it would not open as such.`
      : 'Canvas takes feedback only on an uploaded file.',
  };
}
