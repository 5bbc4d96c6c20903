import type { Logger } from 'pino';
import { createApp, type HttpSettings } from '../http/app';
import { listen } from '../http/server';
import { newToken } from '../services/secrets';
import { startServices, type Services, type ServicesSettings } from '../services/services';
import { openDatabase } from '../storage/openDatabase';
import { UserError } from '../support/userError';

export interface ServiceSettings extends HttpSettings, ServicesSettings {
  readonly host: string;
  readonly port: number;
  readonly databaseUrl: string;
  readonly adminToken?: string;
}

export interface RunningService {
  readonly url: string;
  readonly database: string;
  /** Unless the settings gave the token. */
  readonly adminTokenKeptIn?: string;
  /** Finishes the requests under way, then closes the database. */
  readonly stop: () => Promise<void>;
}

export async function startService(settings: ServiceSettings, log: Logger): Promise<RunningService> {
  const courseKey = settings.handIns?.courseKey;
  requireFitsInHeader('admin token', settings.adminToken);
  requireFitsInHeader('course key', courseKey);
  const database = await openDatabase(settings.databaseUrl);
  let services: Services | undefined;
  const release = async (): Promise<void> => {
    await services?.close();
    await database.close();
  };
  try {
    const admin = settings.adminToken
      ? { token: settings.adminToken, keptIn: undefined }
      : await database.keepAdminToken(newToken());
    if (courseKey === admin.token)
      throw new UserError('The course key is for students, and must not be the admin token.');
    services = await startServices(database, admin.token, log, settings);
    const server = await listen(createApp(services, log, settings), settings.host, settings.port);
    const stop = async (): Promise<void> => {
      services?.events.close();
      services?.handIns.stopWaiting();
      services?.polls.close();
      await server.close();
      await release();
    };
    return { url: server.url, database: database.location, adminTokenKeptIn: admin.keptIn, stop };
  } catch (error) {
    await release();
    throw error;
  }
}

function requireFitsInHeader(name: string, token: string | undefined): void {
  if (token && !/^[!-~]+$/.test(token))
    throw new UserError(`The ${name} must fit in a header: use ASCII letters, digits and punctuation, and no spaces.`);
}
