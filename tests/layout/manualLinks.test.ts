import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../src/support/packageFiles';

const docs = readdirSync(packageFile('docs'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => path.join('docs', file));

const proseOf = (page: string) => readFileSync(packageFile(page), 'utf8').replace(/```.*?```/gs, '');
const linksIn = (page: string) => [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link!);

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? path.join(page, '..', file) : page;
  return existsSync(packageFile(target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(['README.md', 'CHANGELOG.md', ...docs])('every link in %s leads to a file and a heading', (page) => {
  expect(linksIn(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README lists every page', () => {
  const listed = linksIn('README.md').map((link) => path.normalize(link));
  expect(docs.filter((page) => !listed.includes(page))).toEqual([]);
});
