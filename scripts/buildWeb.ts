import { buildSync } from 'esbuild';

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
  target: ['chrome111', 'firefox115', 'safari16.4'],
  bundle: true,
  minify: true,
  logLevel: 'warning',
});
