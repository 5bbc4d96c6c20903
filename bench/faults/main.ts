import path from 'node:path';
import { folderOnDisk } from '../../tests/rig/scratch';
import {
  corruptCopy,
  fullDisk,
  kills,
  lockedDatabase,
  secondService,
  sigterm,
  underLoad,
} from '../../tests/rig/faults';
import { killsWhileMarking } from './marking';

const KILLS = Number(process.argv[2] ?? 50);

const FAULTS = {
  [`${KILLS} kill -9s`]: kills(KILLS),
  SIGTERM: sigterm,
  'a locked database': lockedDatabase,
  'a full disk': fullDisk,
  'a second service': secondService,
  'a corrupt file': corruptCopy,
};

async function main(): Promise<void> {
  for (const [name, fault] of Object.entries(FAULTS)) {
    const { answered, resent } = await underLoad(path.join(folderOnDisk(), 'referee.db'), fault);
    console.log(
      `${name}: ${answered} answered rolls, each logged once (resent: ${resent.lost} lost, ${resent.refused} refused)`,
    );
  }
  const marked = await killsWhileMarking(path.join(folderOnDisk(), 'referee.db'), KILLS);
  console.log(`${KILLS} kill -9s while marking: ${marked}`);
}

void main();
