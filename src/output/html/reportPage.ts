import { readdirSync, readFileSync } from 'node:fs';
import type { MarkedClass } from '../../course/markedClass';
import { packageFile } from '../../support/packageFiles';
import { builtPages } from './builtPages';
import { similarPairs, type SimilarPair } from '../../course/similarity/similarPairs';

/** The teacher's view of the whole class, with its similar hand-ins, as a self-contained page. */
export function reportPage(marked: MarkedClass): string {
  return builtPages().reportDocument({ ...marked, pairs: pairsAmong(marked.students) });
}

export function pairsAmong(students: MarkedClass['students']): SimilarPair[] {
  const authors = students.map((student) => (student.partner === undefined ? student : { sources: [] }));
  return similarPairs(authors, clientSources());
}

/** Students copy the Java client and its examples into their projects, as they are meant to. */
function clientSources(): string[] {
  return ['client', 'examples'].flatMap((folder) =>
    readdirSync(packageFile('java', folder))
      .filter((file) => file.endsWith('.java'))
      .map((file) => readFileSync(packageFile('java', folder, file), 'utf8')),
  );
}
