const swcOptions = {
  jsc: { parser: { syntax: 'typescript', decorators: true }, transform: { legacyDecorator: true }, target: 'es2022' },
};

const common = {
  transform: { '\\.ts$': ['@swc/jest', swcOptions] },
  // A global is slow to look up in jest's sandbox, and the solver's loops do little else.
  sandboxInjectedGlobals: ['Math', 'Array', 'Object', 'JSON', 'Number'],
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
};

module.exports = {
  testTimeout: 240_000,
  maxWorkers: '100%',
  projects: [
    { ...common, displayName: 'node', testPathIgnorePatterns: ['/tests/system/'] },
    { ...common, displayName: 'system', testMatch: ['**/tests/system/**/*.test.ts'] },
    {
      ...common,
      displayName: 'postgres',
      testMatch: ['**/tests/{api,storage}/**/*.test.ts'],
      // These look at HTTP and at what a view shows, in which the engine has no part.
      testPathIgnorePatterns: ['/tests/api/(contract|realClients|secrecy|security).test.ts'],
      globals: { TEST_ON_POSTGRES: true },
      globalSetup: '<rootDir>/tests/support/startCluster.ts',
      globalTeardown: '<rootDir>/tests/support/stopCluster.ts',
    },
  ],
};
