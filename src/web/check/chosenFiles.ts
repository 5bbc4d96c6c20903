/** Generous, as in "Die.java.txt": the service has the last word. */
const MAY_BE_WORK = /\.java\b[^/]*$|\.zip$/i;
/** What the grader puts on the class path, as in src/grader/java/sources/fileNames.ts. */
const RESOURCE = /(^|\/)((src|res|resources)\/.*\.(txt|csv|json|f?xml|ya?ml|css)|(?!gradle)[^/]*\.properties)$/i;
/** Such as .git, which can hold thousands of files. */
const HIDDEN = /(^|\/)\./;

export interface ChosenFile {
  /** Within the folder, if one was chosen. */
  readonly path: string;
  readonly file: File;
}

/** Build output, libraries and all else stay on the student's machine. */
function wanted(files: readonly ChosenFile[]): ChosenFile[] {
  return files
    .filter(({ path }) => (MAY_BE_WORK.test(path) || RESOURCE.test(path)) && !HIDDEN.test(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function pickedFiles(files: Iterable<File>): ChosenFile[] {
  return wanted(
    [...files].map((file) => ({ path: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name, file })),
  );
}

/** The entries can be had only while the drop is handled. This older interface also works over plain HTTP. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<ChosenFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [first] = entries;
  if (!first) return pickedFiles(files);
  const isOneFolder = entries.length === 1 && first.isDirectory;
  return wanted(await filesOf(isOneFolder ? await childrenOf(first) : entries, ''));
}

async function filesOf(entries: readonly FileSystemEntry[], folder: string): Promise<ChosenFile[]> {
  const found = entries
    .filter(({ name }) => !HIDDEN.test(name))
    .map(async (entry): Promise<ChosenFile[]> => {
      const path = folder + entry.name;
      if (entry.isDirectory) return filesOf(await childrenOf(entry), `${path}/`);
      return [
        { path, file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) },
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
