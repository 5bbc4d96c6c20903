import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../support/userError';

/** The jars and folders of a class path as `java` takes it, where lib/* is every jar in lib. */
export function parseClasspath(classpath: string): string[] {
  return classpath
    .split(path.delimiter)
    .filter(Boolean)
    .flatMap((entry) => (path.basename(entry) === '*' ? jarsIn(existing(path.dirname(entry))) : entry))
    .map(existing);
}

function jarsIn(folder: string): string[] {
  const jars = readdirSync(folder).filter((file) => /\.jar$/i.test(file));
  if (jars.length === 0) throw new UserError(`--classpath: there is no jar in ${folder}.`);
  return jars.sort().map((jar) => path.join(folder, jar));
}

function existing(entry: string): string {
  if (!existsSync(entry)) throw new UserError(`--classpath: there is no ${entry}.`);
  return realpathSync(entry);
}
