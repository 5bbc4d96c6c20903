import path from 'node:path';
import type { Report } from '../reports/report';
import { itemAt } from '../rules/lists';
import { UserError } from '../support/userError';
import { openGrader, readFolder, type GraderControl } from './grader';
import type { GradeSettings } from './settings';

export interface GradeControl extends GraderControl {
  onProgress(done: number): void;
}

/** Grades one hand-in a folder. The folders are only read. */
export async function gradeFolders(
  folders: readonly string[],
  settings: GradeSettings,
  control: GradeControl,
): Promise<Report> {
  const names = studentNames(folders);
  const handIns = folders.map(readFolder);
  const grader = await openGrader(settings, control);
  try {
    let done = 0;
    const graded = await Promise.all(
      handIns.map(({ files }) => grader.grade(files).finally(() => control.onProgress(++done))),
    );
    const unmatched = settings.choices.find((choice) => !graded.some((each) => each.matchedChoices.includes(choice)));
    if (unmatched !== undefined)
      throw new UserError(`--choose ${unmatched}: no hand-in has such a class, file or folder.`);
    if (graded.length === 1 && itemAt(graded, 0).solvedFolders.length > 1) {
      const pattern = `${path.join(itemAt(folders, 0), '*')}/`;
      control.onWarning(
        `${names[0]} was graded as one student, but several of its subfolders hold a solution. For a class, run: referee grade ${pattern}`,
      );
    }
    // An empty hand-in in a class that all did one lab is missing that lab.
    const labs = [...new Set(graded.flatMap(({ lab }) => lab ?? []))];
    const students = handIns.map(async ({ files, notes }, index) => {
      const first = itemAt(graded, index);
      const final = !first.lab && labs.length === 1 ? await grader.grade(files, labs[0]) : first;
      return { name: itemAt(names, index), results: final.results, notes: [...notes, ...final.notes] };
    });
    return { students: await Promise.all(students) };
  } finally {
    await grader.close();
  }
}

/** Each folder's own name, or its whole path where two share one, as in anna/src and bo/src. */
function studentNames(folders: readonly string[]): string[] {
  const names = folders.map((folder) => path.basename(path.resolve(folder)));
  return new Set(names).size === names.length ? names : [...folders];
}
