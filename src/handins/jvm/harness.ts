import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../support/packageFiles';
import { messageOf, UserError } from '../../support/userError';
import { QUICK_START, type Jdk } from './jdk';

const SOURCES = packageFile('java', 'harness');

/** The folder of the harness's classes. It ships as source, so that it fits whichever JDK is there. */
export async function compiledHarness({ javac, version }: Jdk): Promise<string> {
  const sources = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  const hash = createHash('sha256').update(javac + version);
  for (const file of sources.sort()) hash.update(readFileSync(path.join(SOURCES, file)));
  const folder = path.join(os.homedir(), '.cache', 'tabletop-referee', hash.digest('hex').slice(0, 24));
  if (existsSync(folder)) return folder;
  mkdirSync(path.dirname(folder), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}-`);
  const options = [
    ...QUICK_START.map((option) => `-J${option}`),
    '-encoding',
    'UTF-8',
    '-proc:none',
    '-XDstringConcat=inline',
  ];
  try {
    await promisify(execFile)(javac, [...options, '-d', draft, ...sources], { cwd: SOURCES });
    if (!existsSync(folder)) renameSync(draft, folder);
  } catch (error) {
    throw new UserError(`The grader's own Java code did not compile with ${javac}: ${messageOf(error)}`);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
