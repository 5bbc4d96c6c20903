// Writes src/generated/ (Prisma's clients and tsoa's routes) and openapi/openapi.json.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { generateSpecAndRoutes } from 'tsoa';
import type { Contract } from '../src/http/openApi';
import { finishContract } from './finishContract';
import { schemaFor } from './prismaSchemas';

async function main(): Promise<void> {
  mkdirSync('.cache', { recursive: true });
  writeFileSync('.cache/postgresql.prisma', schemaFor('postgresql'));
  for (const schema of ['prisma/schema.prisma', '.cache/postgresql.prisma']) {
    execFileSync(process.execPath, [require.resolve('prisma/build/index.js'), 'generate', '--schema', schema], {
      // Generating needs no schema engine; naming any file as one stops Prisma from downloading it.
      env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
      stdio: 'pipe',
    });
  }

  await generateSpecAndRoutes({ configuration: 'tsoa.json' });
  const contract = finishContract(JSON.parse(readFileSync('.cache/swagger.json', 'utf8')) as Contract);
  writeFileSync('openapi/openapi.json', `${JSON.stringify(contract, null, 2)}\n`);
}

void main();
