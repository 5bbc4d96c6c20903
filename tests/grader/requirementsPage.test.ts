import { readFileSync } from 'node:fs';
import { noteKindsOf, requirementsOf } from '../../src/grader/labs/labs';
import { LABS } from '../../src/grader/settings';
import { packageFile } from '../../src/support/packageFiles';

const page = (name: string) => readFileSync(packageFile('docs', 'teachers', name), 'utf8');

test.each(LABS)('the manual names every requirement and note code of the %s lab', (lab) => {
  const manual = page('requirements.md');
  const terms = [...requirementsOf(lab).map(({ name }) => name), ...noteKindsOf(lab).map(({ code }) => `\`${code}\``)];
  expect(terms.filter((term) => !manual.includes(term))).toEqual([]);
});
