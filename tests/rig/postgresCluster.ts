import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { freePort } from './freePort';

const DEBIAN_HOME = '/usr/lib/postgresql';

/** A PostgreSQL server of our own, on loopback, with its default durability. */
export interface Cluster {
  /** Add "/" and a database's name; "postgres" exists. */
  readonly url: string;
  start(): void;
  /** Ends the server without a checkpoint, as a power cut would. */
  crash(): void;
  remove(): void;
}

export async function createCluster(): Promise<Cluster> {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'referee-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(binary(program), ['-D', path.join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });

  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const cluster: Cluster = {
    url: `postgresql://referee@127.0.0.1:${port}`,
    start: () => run('pg_ctl', 'start', '--wait', '--log', path.join(folder, 'log'), '-o', settings),
    crash: () => run('pg_ctl', 'stop', '--mode', 'immediate'),
    remove() {
      if (existsSync(path.join(folder, 'data', 'postmaster.pid'))) cluster.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  run('initdb', '--username=referee', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  cluster.start();
  return cluster;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  const idOfNobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  return process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
}

/** Debian keeps the server's programs off the PATH. */
function binary(program: string): string {
  const installed = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort().reverse() : [];
  return installed.map((version) => path.join(DEBIAN_HOME, version, 'bin', program)).find(existsSync) ?? program;
}
