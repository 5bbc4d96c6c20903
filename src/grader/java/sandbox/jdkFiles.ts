import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { run } from '../jvm/jdk';

/** The last two are for pictures and Swing's components, which need no screen. */
const LIBRARIES = ['java', 'jimage', 'nio', 'zip', 'awt', 'awt_headless'];
const NATIVE_CODE = ['bin/java', 'lib/server/libjvm.so', ...LIBRARIES.map((name) => `lib/lib${name}.so`)];

/** Distributions move these out of the JDK, and leave a link. */
const SETTINGS = ['lib/jvm.cfg', 'lib/tzdb.dat', 'conf/security/java.security', 'conf/logging.properties'];

/** The JDK, the `tool`, and what they need of the system: some ten shared libraries and settings files. */
export async function filesToRun(home: string, tool: string): Promise<string[]> {
  // Without this, a script at /usr/bin/javac would bring all of /usr along.
  if (!existsSync(path.join(home, 'lib', 'modules')))
    throw new Error(`${home} is not a JDK's own folder; set JAVA_HOME`);
  const inJdk = (files: readonly string[]): string[] =>
    files.map((file) => path.join(home, file)).filter((file) => existsSync(file));
  const { stdout } = await run('ldd', [tool, ...inJdk(NATIVE_CODE)], { env: { PATH: process.env.PATH } });
  const libraries = (stdout.match(/(?<=\t|=> )\/.*(?= \(0x)/g) ?? []).map((file) => path.normalize(file));
  const outside = [...libraries, ...inJdk(SETTINGS).map((file) => realpathSync(file))].filter(
    (file) => !file.startsWith(`${home}/`),
  );
  return [home, tool, ...new Set(outside)];
}
