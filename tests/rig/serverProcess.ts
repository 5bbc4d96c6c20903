import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { packageFile } from '../../src/support/packageFiles';

export interface ServerProcess {
  readonly url: string;
  readonly child: ChildProcess;
  /** Resolves with the exit status, which is null if a signal killed it. */
  readonly stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

export const ADMIN_TOKEN = 'the-admin-token';

const running = new Set<ChildProcess>();

export function killAllServers(): void {
  for (const child of running) child.kill('SIGKILL');
}

process.on('exit', killAllServers);

/** Starts a Node program that prints its loopback address on standard error when it is ready. */
export async function startProcess(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  program = process.execPath,
): Promise<ServerProcess> {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  running.add(child);
  const closed = once(child, 'close').finally(() => running.delete(child));
  const url = await new Promise<string>((resolve, reject) => {
    let printed = '';
    child.stderr.on('data', (chunk: Buffer) => {
      printed += chunk.toString();
      const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(printed)?.[1];
      if (address) resolve(address);
    });
    void closed.then(() => reject(new Error(`The server did not start: ${printed}`)));
  });
  return {
    url,
    child,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}

/** The built service with its default settings, on loopback. */
export function startReferee(
  databaseUrl: string,
  env: NodeJS.ProcessEnv = {},
  { flags = [] }: { flags?: string[] } = {},
): Promise<ServerProcess> {
  const settings = { HOST: '127.0.0.1', PORT: '0', DATABASE_URL: databaseUrl, ADMIN_TOKEN, ...env };
  return startProcess([packageFile('dist', 'cli', 'main.js'), 'serve', ...flags], settings);
}
