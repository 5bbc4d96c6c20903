// Records the contract's example answers from the built service. Build again afterwards.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { format } from 'prettier';
import { exampleAnswers } from '../tests/rig/exampleAnswers';
import { folderOnDisk } from '../tests/rig/scratch';
import { killAllServers, startReferee } from '../tests/rig/serverProcess';
import { ANSWERS_FILE } from './contract/examples';

async function main(): Promise<void> {
  const { url } = await startReferee(path.join(folderOnDisk(), 'referee.db'));
  const text = JSON.stringify(await exampleAnswers(url));
  writeFileSync(ANSWERS_FILE, await format(text, { parser: 'json', printWidth: 120 }));
}

void main().finally(killAllServers);
