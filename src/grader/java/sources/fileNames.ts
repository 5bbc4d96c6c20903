import path from 'node:path';

/** Notepad and some mail programs add .txt, and Canvas numbers a second Die.java.txt as Die.java-1.txt. */
const JAVA_ENDING = /\.java(?:(?:-\d+| ?\(\d+\))?\.txt)?$/i;
/** Text that a build puts on the class path. Pictures are not needed, as the harness has a blank one for every name. */
const RESOURCE = /(^|\/)((src|res|resources)\/.*\.(txt|csv|json|f?xml|ya?ml|css)|(?!gradle)[^/]*\.properties)$/i;

export function isResource(file: string): boolean {
  return RESOURCE.test(file) && !isSourceFile(file);
}

export function isSourceFile(file: string): boolean {
  return JAVA_ENDING.test(file);
}

/** Die, for src/Die (1).java. */
export function classNameOf(file: string): string {
  return /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/u.exec(path.posix.basename(file).replace(JAVA_ENDING, ''))?.[0] ?? 'Main';
}
