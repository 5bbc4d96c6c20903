// Writes src/generated/ (Prisma's clients and tsoa's routes) and openapi/openapi.json.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { generateRoutes, generateSpecAndRoutes, type Config, type Tsoa } from 'tsoa';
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

  const metadata = await generateSpecAndRoutes({ configuration: 'tsoa.json' });
  const { entryFile, routes } = JSON.parse(readFileSync('tsoa.json', 'utf8')) as Config;
  const routesConfig = { ...routes, entryFile, noImplicitAdditionalProperties: 'ignore', bodyCoercion: false } as const;
  await generateRoutes(routesConfig, undefined, undefined, withoutValidation(metadata));
  const contract = finishContract(JSON.parse(readFileSync('.cache/swagger.json', 'utf8')) as Contract);
  writeFileSync('openapi/openapi.json', `${JSON.stringify(contract, null, 2)}\n`);
}

/**
 * Ajv judges requests in front of tsoa's routes. tsoa's own validator has no switch, and disagrees with the contract:
 * it takes ["RED"] for "RED", counts an emoji as two characters, and would refuse a whole check for one bad trace.
 */
function withoutValidation(metadata: Tsoa.Metadata): Tsoa.Metadata {
  for (const parameter of metadata.controllers.flatMap(({ methods }) => methods).flatMap((of) => of.parameters)) {
    if (['body', 'query', 'header'].includes(parameter.in)) parameter.type = { dataType: 'any' };
  }
  return metadata;
}

void main();
