import { groupBy } from '../../support/groupBy';
import { chooseAssignment } from '../chooseAssignment';
import { asHandedIn, matchesOf, type Layout } from './submission';

const NAME =
  /^(?<root>Submitted files\/)?(?<name>[^/]+)\/(?<assignment>[^/]+)\/(?:Version|Wersja) (?<version>\d+)\/(?<path>.+)$/;
const DRAFTS = 'Working files/';

export const teams: Layout = {
  platform: 'Teams',
  owns: (path) => NAME.test(path) || path.startsWith(DRAFTS),
  submissions(files, assignment) {
    const matches = matchesOf(files, NAME).filter(({ file }) => !file.path.startsWith(DRAFTS));
    // One student may keep versions in folders too.
    if (!matches.some(({ parts }) => parts.root) && new Set(matches.map(({ parts }) => parts.name)).size < 2) return [];
    const assignments = groupBy(matches, ({ parts }) => parts.assignment);
    // `assignment` also picks the gradebook's column, which may have another title.
    const chosen =
      assignments.size === 1
        ? matches
        : (assignments.get(chooseAssignment([...assignments.keys()], assignment, 'The download')) ?? []);
    return [...groupBy(chosen, ({ parts }) => parts.name)].map(([name, own]) => {
      const versions = groupBy(own, ({ parts }) => String(Number(parts.version)));
      const latest = String(Math.max(...[...versions.keys()].map(Number)));
      return {
        student: { id: name, name, late: false },
        entries: versions.get(latest)?.map(asHandedIn) ?? [],
        notes: versions.size > 1 ? [`Version ${latest}, the last, was graded.`] : [],
      };
    });
  },
};
