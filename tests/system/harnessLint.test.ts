import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { QUICK_START } from '../../src/grader/java/jvm/jdk';
import { packageFile } from '../../src/support/packageFiles';
import { scratchFolder } from '../support/command';
import { jdkHome } from './javaGrading/machine';

// The client and its examples are compiled as strictly in javaClient/. None of our classes is ever serialised.
const STRICTLY = ['-Xlint:all,-serial', '-Werror', '-encoding', 'UTF-8'];

test.each(['harness', 'handout'])(
  'the newest javac has no warning on java/%s',
  (folder) => {
    const cwd = packageFile('java', folder);
    const sources = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
    const options = [...QUICK_START.map((option) => `-J${option}`), ...STRICTLY, '-d', scratchFolder()];
    const javac = spawnSync(path.join(jdkHome(25), 'bin', 'javac'), [...options, ...sources], {
      cwd,
      encoding: 'utf8',
    });
    expect(javac).toMatchObject({ stderr: '', status: 0 });
  },
  120_000,
);
