import { createRequire } from 'node:module';
import { packageFile } from '../../support/packageFiles';
import type { Documents } from './pageData';

let documents: Documents | undefined;

/** Preact is an ES module only, so `scripts/buildWeb.ts` bundles the pages, also for use on this side. */
export function builtPages(): Documents {
  return (documents ??= createRequire(__filename)(packageFile('dist', 'output', 'pages', 'documents.js')) as Documents);
}
