/** Editors keep old versions in hidden folders, and macOS adds a ._Die.java beside each zipped Die.java. */
const CLUTTER = /^(\.|__MACOSX$|node_modules$|Thumbs\.db$|desktop\.ini$)/i;

/** Whether a file or folder of this name is what a tool leaves beside a student's work. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}
