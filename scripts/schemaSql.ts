// Prints the SQL that builds the Prisma schema: `tsx scripts/schemaSql.ts sqlite|postgresql [OLD_SCHEMA]`.
// With an older schema file, prints the migration from that one. Prisma's WebAssembly engine does the
// work, as the one that `prisma migrate` uses is a download.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { schemaFor, type Provider } from './prismaSchemas';

interface Bindings {
  __wbg_set_wasm(exports: unknown): void;
  SchemaEngine: {
    'new'(
      options: object,
      log: () => void,
      adapter: object,
    ): Promise<{ diff(params: object): Promise<{ stdout: string }> }>;
  };
}

declare const WebAssembly: {
  instantiate(bytes: Buffer, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

async function main(provider: Provider, oldSchema: string | undefined): Promise<void> {
  const bindingsFile = require.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const bindings = (await import('@prisma/schema-engine-wasm/schema_engine_bg')) as unknown as Bindings;
  const wasm = readFileSync(path.join(path.dirname(bindingsFile), 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();

  const target = (file?: string): object => ({
    tag: 'schemaDatamodel',
    files: [{ path: 'schema.prisma', content: schemaFor(provider, file) }],
  });
  const { bindMigrationAwareSqlAdapterFactory } = await import('@prisma/driver-adapter-utils');
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url: ':memory:' }));
  const engine = await bindings.SchemaEngine.new({}, () => undefined, adapter);
  const { stdout } = await engine.diff({
    from: oldSchema ? target(oldSchema) : { tag: 'empty' },
    to: target(),
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  process.stdout.write(stdout);
}

void main(process.argv[2] as Provider, process.argv[3]);
