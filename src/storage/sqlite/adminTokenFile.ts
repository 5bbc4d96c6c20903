import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { PRIVATE_FILE } from '../../support/privateFiles';
import { messageOf, UserError } from '../../support/userError';

export function tokenFileOf(databaseFile: string): string {
  return `${databaseFile}.admin-token`;
}

/** The token kept beside the database. If there is none: `fresh`, which is then kept, or else empty text. */
export function keptAdminToken(databaseFile: string, fresh = ''): string {
  const file = tokenFileOf(databaseFile);
  try {
    const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
    if (!kept && fresh) writeFileSync(file, `${fresh}\n`, { mode: PRIVATE_FILE });
    return kept || fresh;
  } catch (error) {
    throw new UserError(`Cannot use the admin token's file ${file}: ${messageOf(error)}.`);
  }
}
