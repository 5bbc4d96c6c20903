import { groupBy } from '../../support/groupBy';
import { asHandedIn, matchesOf, type Layout } from './submission';

/** `Anna Berg_71_assignsubmission_file/Die.java`. Before 4.1 the folder ends in `_`, and without folders `_` joins. */
const NAME = /^(?<prefix>(?<name>[^/]+?)(?:_(?<id>\d+))?)_assignsubmission_[a-z]+(?<joint>_?\/|_)(?<path>.+)$/;

export const moodle: Layout = {
  platform: 'Moodle',
  owns: (path) => NAME.test(path),
  submissions: (files) =>
    [...groupBy(matchesOf(files, NAME), ({ parts }) => parts.prefix)].map(([prefix, own]) => {
      // Only the default group has no id.
      const { name = prefix, id = name, joint } = own[0].parts;
      return {
        student: { id, name, late: false },
        entries: own.map(asHandedIn),
        feedbackPath: `${prefix}_assignsubmission_file${joint}feedback.html`,
      };
    }),
};
