import { range } from '../src/rules/lists';
import { grade, mark, rowsOf, STUDENTS, writeStudent } from './load/classes';
import { report } from './load/measure';

async function main(): Promise<void> {
  const everyone = range(10 * STUDENTS).map(writeStudent);
  const folders = everyone.slice(0, STUDENTS);
  // The first run on a machine compiles the harness.
  await grade(folders.slice(0, 1));

  const alone = await grade([...folders, '--format', 'csv', '--output', 'alone.csv']);
  const first = await mark(folders, 'class');
  const verdictsIn = (file: string): string =>
    rowsOf(file)
      .map((row) => `${row.verdict} ${row.score}`)
      .join();
  if (verdictsIn('alone.csv') !== verdictsIn('class/marks.csv')) throw new Error('The download got other verdicts.');
  report(`Seconds for ${STUDENTS} folders, verdicts only`, alone.seconds);
  report('Seconds from their download to the output folder', first.seconds);
  report('Times the grading alone', first.seconds / alone.seconds, { most: 1.15 });

  const second = await mark(everyone.slice(0, STUDENTS + 1), 'class');
  report('Seconds for a second run with one more hand-in', second.seconds);
  report('Its share of the first', second.seconds / first.seconds, { most: 0.1 });

  const large = await mark(everyone, 'largeClass');
  report(`Seconds for ${everyone.length}`, large.seconds);
  report(`Times the time of ${STUDENTS}`, large.seconds / first.seconds, { most: 10 });
  report('Peak MB, with the Java processes', large.megabytes, { most: 1000 });
}

void main();
