import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { checkDriver } from '../../src/storage/sqlite/driver';

const folder = mkdtempSync(path.join(os.tmpdir(), 'referee-driver-'));
afterAll(() => rmSync(folder, { recursive: true }));

function binaryCalling(symbol: string): string {
  const file = path.join(folder, symbol);
  writeFileSync(file, `\0_ZN4node${symbol.length}${symbol}EPN2v87IsolateE\0`);
  return file;
}

test.each(['24.19.0', '24.20.1', '24.21.0'])('a driver compiled for Node %s is refused, with the cure', (version) => {
  expect(() => checkDriver(version, binaryCalling('RemoveEnvironmentCleanupHook'))).toThrow(/Change to Node 22/);
  expect(() => checkDriver(version, binaryCalling('AddEnvironmentCleanupHook'))).not.toThrow();
});

test.each(['20.20.2', '24.2.0', '24.18.1', '26.10.0'])('one compiled for Node %s is accepted', (version) => {
  expect(() => checkDriver(version, binaryCalling('RemoveEnvironmentCleanupHook'))).not.toThrow();
});
