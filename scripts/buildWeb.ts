import { buildSync, type BuildOptions } from 'esbuild';

const BUNDLE: BuildOptions = { bundle: true, minify: true, logLevel: 'warning' };
const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

buildSync({
  entryPoints: [
    { in: 'src/web/index.html', out: 'index' },
    { in: 'src/web/icon.svg', out: 'icon' },
    { in: 'src/web/main.tsx', out: 'table' },
    { in: 'src/web/styles/index.css', out: 'table' },
  ],
  outdir: 'dist/web',
  tsconfig: 'src/web/tsconfig.json',
  loader: { '.html': 'copy', '.svg': 'copy' },
  target: BROWSERS,
  ...BUNDLE,
});

// The class report and the feedback page: what goes into each, and then the code that writes them out.
const PAGES: BuildOptions = { outdir: 'dist/output/pages', tsconfig: 'src/output/pages/tsconfig.json', ...BUNDLE };
buildSync({
  entryPoints: [
    { in: 'src/output/pages/report/main.tsx', out: 'report' },
    { in: 'src/output/pages/styles/report.css', out: 'report' },
    { in: 'src/output/pages/styles/feedback.css', out: 'feedback' },
  ],
  loader: { '.svg': 'dataurl' },
  target: BROWSERS,
  ...PAGES,
});
buildSync({ entryPoints: ['src/output/pages/documents.tsx'], platform: 'node', external: ['prismjs'], ...PAGES });

// The marking page is the report's components, fed by the service.
buildSync({
  entryPoints: [
    { in: 'src/output/pages/marking/index.html', out: 'index' },
    { in: 'src/output/pages/marking/main.tsx', out: 'marking' },
    { in: 'src/output/pages/styles/marking.css', out: 'marking' },
  ],
  loader: { '.html': 'copy', '.svg': 'dataurl' },
  target: BROWSERS,
  ...PAGES,
  outdir: 'dist/web/marking',
});
