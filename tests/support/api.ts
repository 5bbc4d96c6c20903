import pino from 'pino';
import { startService, type RunningService, type ServiceSettings } from '../../src/cli/startService';
import { clientOf } from './client';
import { newDatabaseUrl } from './database';

export const admin = { token: 'the-admin-token' };

/** The whole service on a real database, for the tests of one file or `describe`. */
export function useApi(settings: Partial<ServiceSettings> = {}) {
  let service: RunningService;
  const logged: string[] = [];
  const log = pino({ level: 'trace' }, { write: (line) => logged.push(line) });
  const defaults = { host: '127.0.0.1', port: 0, adminToken: admin.token, rateLimit: 120_000, maxWaiting: 2000 };

  const api = {
    ...clientOf(() => service.url),
    logged,
    url: '',
    databaseUrl: '',
    async start() {
      api.databaseUrl ||= settings.databaseUrl ?? (await newDatabaseUrl());
      service = await startService({ ...defaults, ...settings, databaseUrl: api.databaseUrl }, log);
      api.url = service.url;
    },
    async restart(whileStopped?: () => unknown) {
      await service.stop();
      await whileStopped?.();
      await api.start();
    },
  };
  beforeAll(() => api.start());
  afterAll(() => service.stop());
  return api;
}
