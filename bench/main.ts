import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const SUFFIX = '.bench.ts';
const available = readdirSync(__dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;

const unknown = chosen.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', path.join(__dirname, name + SUFFIX)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
