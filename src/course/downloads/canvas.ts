import { groupBy } from '../../support/groupBy';
import { asHandedIn, matchesOf, type Layout, type Match, type Submission } from './submission';

/** `berganna_LATE_101_9001_Die.java`, `anon_x7Kq2_9001_Die.java`, `berganna_101_link.html` */
const NAME =
  /^(?<prefix>(?:LATE_)?anon_(?<anonymous>[A-Za-z\d]{5})|(?<name>[^/ .-]*?)(?:_LATE|_late)?_(?<user>\d+))_(?:(?<attachment>\d+)_|(?=(?:text|link)\.html$))(?<path>.+)$/;

export const canvas: Layout = {
  platform: 'Canvas',
  owns: (path) => NAME.test(path),
  submissions(files) {
    const students = [...groupBy(matchesOf(files, NAME), ({ parts }) => parts.user ?? parts.anonymous)];
    // As in anna_2026_01_lab.zip and bo_2026_01_lab.zip, which are a teacher's own names.
    const sharesAnId = students.some(([, own]) => new Set(own.map(({ parts }) => parts.name)).size > 1);
    return sharesAnId || files.every(({ path }) => path.includes('/')) ? [] : students.map(submissionOf);
  },
};

function submissionOf([id, own]: [string, [Match, ...Match[]]]): Submission {
  const { prefix = '', name } = own[0].parts;
  const attachment = own.find(({ parts }) => parts.attachment)?.parts.attachment;
  const byPath = groupBy(own, ({ parts }) => parts.path);
  // Canvas takes the first two numbers in the name for the ids, even if one is the name of a group.
  const safePrefix = prefix.replace(/^\d+_/, 'group$&');
  return {
    student: { id, name: name || `Anonymous ${id}`, late: /(^|_)(LATE|late)_/.test(prefix.slice(name?.length)) },
    entries: [...byPath.values()].flatMap((twins) =>
      twins.map((twin) => {
        const entry = asHandedIn(twin);
        return twins.length > 1 ? { ...entry, path: `${twin.parts.attachment}/${entry.path}` } : entry;
      }),
    ),
    feedbackPath: [safePrefix, attachment, 'feedback.html'].filter(Boolean).join('_'),
  };
}
