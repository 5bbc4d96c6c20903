import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { pagePath } from '../contract/assignmentPages';
import { OutputFolder } from '../course/outputFolder';
import { defaultGradeSettings } from '../grader/settings';
import { openFolderRecord } from '../services/assignments/command/folderRecord';
import { newToken } from '../services/secrets';
import { takeProcessLock } from '../storage/sqlite/processLock';
import { UserError } from '../support/userError';
import { createLog } from './log';
import { startService, type ServiceSettings } from './startService';

/** Serves one output folder until it is stopped. The token is made for this once, and kept nowhere. */
export async function runReview(folder: string, port: number): Promise<void> {
  const output = new OutputFolder(folder);
  if (!existsSync(output.database)) throw nothingIn(output);
  const lock = output.lock(takeProcessLock);
  try {
    const { id, grading } = await assignmentIn(output);
    const adminToken = newToken();
    const { log, flush } = createLog('error');
    const settings = {
      host: '127.0.0.1',
      port,
      databaseUrl: output.database,
      adminToken,
      rateLimit: 0,
      maxWaiting: 2000,
    };
    const service = await startService({ ...settings, grading }, log);
    console.log(service.url + pagePath('teacher', id, adminToken));
    console.error(
      'Open that address to mark. Decisions are kept as you make them, and "referee grade" writes them into the folder\'s files. Ctrl-C ends the review.',
    );
    await Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
    await service.stop();
    await flush();
  } finally {
    lock.close();
  }
}

/** Work that is attached on the page is graded with the options of the folder's last run. */
async function assignmentIn(output: OutputFolder): Promise<{ id: string } & Pick<ServiceSettings, 'grading'>> {
  const record = await openFolderRecord(output);
  try {
    const { id, books } = record;
    if (id === undefined) throw nothingIn(output);
    return { id, grading: { ...defaultGradeSettings(), ...(await books.read(id, ({ details }) => details.grading)) } };
  } finally {
    await record.close();
  }
}

function nothingIn({ folder, released }: OutputFolder): UserError {
  const cause = existsSync(released.seenFile) ? 'is from an earlier release' : 'holds no marked class';
  return new UserError(`${folder} ${cause}. Run "referee grade … --out ${folder}" first.`);
}
