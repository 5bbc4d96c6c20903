import { packageFile } from '../../../src/support/packageFiles';
import { referee } from '../../support/command';

const grade = (...folders: string[]) =>
  referee(['grade', ...folders, '--format', 'csv'], { cwd: packageFile('examples') });

test('the example hand-ins are marked as the manual says', () => {
  expect(grade('handins/alva', 'handins/bo')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/alva,pass.*bo,fail/s),
    stderr: '',
  });
});

test('a class given as one folder gets a warning with the cure', () => {
  expect(grade('handins').stderr).toContain('referee grade handins/*/');
  expect(grade('handins/alva').stderr).toBe('');
});
