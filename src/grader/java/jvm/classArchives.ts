import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Harness } from './harness';
import { runTool, type Jdk } from './jdk';
import { COMPILER_JVM, STUDENT_JVM, type JvmKind } from './jvmKinds';

const KINDS = [STUDENT_JVM, COMPILER_JVM];

/** Has the JVM map its classes ready-made (class data sharing), if they have been archived. */
export function archiveOptions({ folder }: Harness, kind: JvmKind): string[] {
  return existsSync(archiveIn(folder, kind)) ? [`-XX:SharedArchiveFile=${archiveIn(folder, kind)}`] : [];
}

/** Archives the classes that the JVMs of a warm-up run load, unless that has been done. */
export async function archiveClasses(
  jdk: Jdk,
  harness: Harness,
  warmUp: (optionsFor: (kind: JvmKind) => string[]) => Promise<void>,
): Promise<void> {
  if (KINDS.every((kind) => existsSync(archiveIn(harness.folder, kind)))) return;
  const draft = mkdtempSync(`${harness.folder}-`);
  const listOf = ({ name }: JvmKind): string => path.join(draft, `${name}.classlist`);
  try {
    await warmUp((kind) => [...harness.options, `-XX:DumpLoadedClassList=${listOf(kind)}`]);
    for (const kind of KINDS) {
      const archive = archiveIn(draft, kind);
      const dump = ['-Xshare:dump', `-XX:SharedClassListFile=${listOf(kind)}`, `-XX:SharedArchiveFile=${archive}`];
      await runTool(jdk, 'java', [...dump, ...harness.options, ...kind.command], draft);
      renameSync(archive, archiveIn(harness.folder, kind));
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function archiveIn(folder: string, { name }: JvmKind): string {
  return path.join(folder, `${name}.jsa`);
}
