import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import yauzl from 'yauzl';
import { ZipFile } from 'yazl';

/** By path. One that ends in "/" is an empty folder. */
export type Files = Record<string, string | Buffer>;

export function zipOf(
  files: Files,
  options: { compress?: boolean; mode?: number; mtime?: Date } = {},
): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) {
    if (name.endsWith('/')) zip.addEmptyDirectory(name);
    else zip.addBuffer(Buffer.from(content), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** With its names in a DOS code page. yazl writes only UTF-8, so it gets stand-ins of the same length. */
export async function windowsZipOf(files: Files, codePage: string): Promise<Buffer> {
  const entries = Object.entries(files).map(([name, content], index) => {
    return { name, content, standIn: `${index}`.padEnd(name.length, '~') };
  });
  const zip = await zipOf(Object.fromEntries(entries.map(({ standIn, content }) => [standIn, content])));
  for (const { name, standIn } of entries) {
    const central = zip.lastIndexOf(standIn);
    for (const at of [zip.indexOf(standIn), central]) zip.set(iconv.encode(name, codePage), at);
    // The flags of the central header, among them the one for UTF-8.
    zip.writeUInt16LE(0, central - 38);
  }
  return zip;
}

export async function filesInZip(source: string | Buffer): Promise<Record<string, Buffer>> {
  const options = { lazyEntries: true };
  const zip = await (typeof source === 'string'
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  const files: Record<string, Buffer> = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}

export async function textsInZip(source: string | Buffer): Promise<Record<string, string>> {
  return Object.fromEntries(Object.entries(await filesInZip(source)).map(([name, bytes]) => [name, String(bytes)]));
}
