/** Generous, as in "Die.java.txt": the service has the last word. */
const MAY_BE_JAVA = /\.java\b[^/]*$/i;
const ZIP = /\.zip$/i;
/** What the grader puts on the class path, as in src/grader/java/sources/fileNames.ts. */
const RESOURCE = /(^|\/)((src|res|resources)\/.*\.(txt|csv|json|f?xml|ya?ml|css)|(?!gradle)[^/]*\.properties)$/i;
/** Such as .git, which can hold thousands of files. */
const HIDDEN = /(^|\/)\./;

export interface ChosenFile {
  /** Within the folder, if one was chosen. */
  readonly path: string;
  readonly file: Blob;
}

/** Build output, libraries and all else stay on the student's machine. So does a folder's zip of an earlier version. */
function wanted(files: readonly ChosenFile[], areOfFolder: boolean): ChosenFile[] {
  const visible = files.filter(({ path }) => !HIDDEN.test(path));
  const takesZips = !areOfFolder || !visible.some(({ path }) => /\.java$/i.test(path));
  return visible.filter(({ path }) => (ZIP.test(path) ? takesZips : MAY_BE_JAVA.test(path) || RESOURCE.test(path)));
}

/** A file that is chosen again replaces itself, also where it came once with its folder and once without. */
export function withAdded(before: readonly ChosenFile[], added: readonly ChosenFile[]): ChosenFile[] {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const byPath = new Map(before.map(({ path, file }) => [path, file]));
  for (const { path } of added) byPath.delete(nameOf(path));
  for (const { path, file } of added) {
    const [namesake, another] = before.filter((earlier) => nameOf(earlier.path) === path);
    const isSameFile = namesake && !another && !added.some((each) => each.path === namesake.path);
    byPath.set(isSameFile ? namesake.path : path, file);
  }
  return [...byPath].map(([path, file]) => ({ path, file })).sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function pickedFiles([...files]: Iterable<File>): ChosenFile[] {
  return wanted(
    files.map((file) => ({ path: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name, file })),
    files.some((file) => file.webkitRelativePath),
  );
}

/** The entries can be had only while the drop is handled. This older interface also works over plain HTTP. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<ChosenFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [first] = entries;
  if (!first) return pickedFiles(files);
  const isOneFolder = entries.length === 1 && first.isDirectory;
  return wanted(
    await filesOf(isOneFolder ? await childrenOf(first) : entries, ''),
    entries.some(({ isDirectory }) => isDirectory),
  );
}

async function filesOf(entries: readonly FileSystemEntry[], folder: string): Promise<ChosenFile[]> {
  const found = entries
    .filter(({ name }) => !HIDDEN.test(name))
    .map(async (entry): Promise<ChosenFile[]> => {
      const path = folder + entry.name;
      if (entry.isDirectory) return filesOf(await childrenOf(entry), `${path}/`);
      return [
        {
          path,
          file: await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
        },
      ];
    });
  return (await Promise.all(found)).flat();
}

/** A browser lists a folder a hundred entries at a time. */
async function childrenOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return children;
    children.push(...more);
  }
}
