import { PrismaPg } from '@prisma/adapter-pg';
import type { ClientBase } from 'pg';
import { PrismaClient } from '../../generated/postgresql/client';
import { CLIENT_OPTIONS } from '../database';
import type { Client, Database, Notice, NoticeListener } from '../database';
import { connectionSettings, prepareSession, printableAddress } from './connection';
import { classified, isOfStatement } from './errors';
import { migrate } from './migrate';
import { makePayload, NOTICE_CHANNEL, CommitListener } from './notices';
import { PostgresSpace } from './postgresSpace';

export class PostgresDatabase implements Database {
  readonly shared = true;
  readonly location: string;
  readonly space: PostgresSpace = new PostgresSpace(this);
  private readonly prisma: PrismaClient;
  private line: CommitListener | undefined;

  private constructor(
    private readonly url: string,
    schema: string,
  ) {
    this.location = printableAddress(url);
    const pool = { ...connectionSettings(url), onConnect: (client: ClientBase) => prepareSession(client, url) };
    this.prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema }), ...CLIENT_OPTIONS });
  }

  static async open(url: string): Promise<PostgresDatabase> {
    return new PostgresDatabase(url, await migrate(url));
  }

  run<T>(work: (client: Client) => Promise<T>): Promise<T> {
    return work(this.prisma as unknown as Client).catch((error: unknown) => {
      throw isOfStatement(error) ? classified(error) : error;
    });
  }

  transaction<T>(work: (client: Client) => Promise<T>): Promise<T> {
    let ofWork: unknown;
    const noting = (error: unknown): never => {
      if (!isOfStatement(error)) ofWork = error;
      throw error;
    };
    // Any other error is of a statement, or of the beginning or the commit.
    return this.prisma
      .$transaction((client) => work(client as unknown as Client).catch(noting))
      .catch((error: unknown) => {
        throw error === ofWork ? error : classified(error);
      });
  }

  async announce(client: Client, notices: readonly Notice[]): Promise<void> {
    if (notices.length > 0) await client.$executeRaw`SELECT pg_notify(${NOTICE_CHANNEL}, ${makePayload(notices)})`;
  }

  listen(listener: NoticeListener): Promise<void> {
    this.line = new CommitListener(this.url, listener);
    return this.line.open();
  }

  keepAdminToken(fresh: string): Promise<{ token: string; keptIn: string }> {
    return this.run(async ({ setting }) => {
      const name = 'adminToken';
      await setting.createMany({ data: { name, value: fresh }, skipDuplicates: true as never });
      const { value } = await setting.findUniqueOrThrow({ where: { name } });
      return { token: value, keptIn: 'the database ("referee admin-token" prints it)' };
    });
  }

  async close(): Promise<void> {
    this.line?.close();
    await this.prisma.$disconnect();
  }
}
