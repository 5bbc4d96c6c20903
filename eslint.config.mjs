import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Which other folders of src/ each one may import. "types" allows `import type` only. */
const GRADING = { contract: 'types', rules: 'all', traces: 'all', messages: 'all', support: 'all' };
const LAYERS = {
  support: {},
  rules: {},
  messages: { support: 'all' },
  contract: { rules: 'types' },
  strategy: { rules: 'all', contract: 'types' },
  traces: { rules: 'all', contract: 'types', messages: 'all', output: 'types', support: 'all' },
  storage: { rules: 'types', contract: 'types', support: 'all', generated: 'all' },
  grader: { ...GRADING, output: 'types' },
  course: { grader: 'all', messages: 'all', output: 'all', support: 'all' },
  output: { contract: 'types', course: 'all', messages: 'all', web: 'all', support: 'all' },
  services: {
    ...GRADING,
    contract: 'all',
    strategy: 'all',
    storage: 'all',
    grader: 'all',
    course: 'all',
    output: 'all',
  },
  http: { services: 'all', contract: 'all', support: 'all', generated: 'all' },
  web: { contract: 'all', messages: 'all' },
};
const FOLDERS = [...Object.keys(LAYERS), 'cli', 'generated'];
const PURE = ['rules', 'strategy', 'traces', 'messages', 'contract'];

/** The parts of src/grader/, lowest first. Each may import those before it. */
const GRADER_PARTS = ['java', 'engine', 'console', 'rubricTests', 'labs'];

function forbiddenIn(layer) {
  const allowed = LAYERS[layer];
  const patterns = FOLDERS.filter((other) => other !== layer && allowed[other] !== 'all').map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    allowTypeImports: allowed[other] === 'types',
    message: `src/${layer} may not depend on src/${other}.`,
  }));
  if (PURE.includes(layer)) patterns.push({ regex: '^node:', message: `src/${layer} does no I/O.` });
  if (layer !== 'storage') {
    patterns.push({ regex: '^(@prisma/|better-sqlite3$|pg$)', message: 'Only src/storage knows the database.' });
  }
  return patterns;
}

function forbiddenInGrader(part) {
  const above = GRADER_PARTS.slice(GRADER_PARTS.indexOf(part) + 1).map((other) => `${other}/`);
  return {
    regex: `^(\\.\\./)+(${[...above, '(grader|gradeHandIn|handInRunner|resultsOf)$'].join('|')})`,
    message: `src/grader/${part} may not depend on what is built on it.`,
  };
}

const forbid = (folder, patterns) => ({
  files: [`src/${folder}/**`],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const layerRules = [
  ...Object.keys(LAYERS).map((layer) => forbid(layer, forbiddenIn(layer))),
  ...GRADER_PARTS.map((part) => forbid(`grader/${part}`, [...forbiddenIn('grader'), forbiddenInGrader(part)])),
];

export default defineConfig(
  globalIgnores(['dist', 'src/generated', '.cache']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: { globals: { module: 'writable', process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['{src,bench,scripts,tests/rig}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
    },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '/bench/', message: 'bench/ builds on tests/.' }] }],
    },
  },
  layerRules,
);
