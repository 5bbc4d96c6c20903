import { groupBy } from '../../support/groupBy';
import { asHandedIn, matchesOf, type Layout } from './layout';
import type { Submission } from './submission';

/** `Anna Berg_71_assignsubmission_file/Die.java`. Before 4.1 the folder ends in `_`, and without folders `_` joins. */
const NAME = /^(?<prefix>(?<name>[^/]+?)(?:_(?<id>\d+))?)_assignsubmission_[a-z]+(?<joint>_?\/|_)(?<path>.+)$/;

const NO_GROUP = { obstacle: 'Moodle skips the feedback files of students who are in no group.' };

export const moodle: Layout = {
  platform: 'Moodle',
  sort(files) {
    const matches = matchesOf(files, NAME);
    const submissions = [...groupBy(matches, ({ parts }) => parts.prefix)].map(([prefix, own]): Submission => {
      // Only the default group has no id.
      const { name = prefix, id, joint } = own[0].parts;
      const path = `${prefix}_assignsubmission_file${joint}feedback.html`;
      return {
        student: { id: id ?? name, name, late: false },
        entries: own.map(asHandedIn),
        feedbackTo: id === undefined ? NO_GROUP : { path, form: 'page' },
      };
    });
    return { submissions, owned: matches.map(({ file }) => file) };
  },
};
