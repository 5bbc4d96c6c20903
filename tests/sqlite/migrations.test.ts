import Sqlite from 'better-sqlite3';
import { openDatabase } from '../../src/storage/openDatabase';
import { newSqliteFile } from '../support/database';
import { schemaSql } from '../support/schemaSql';

const OF_EACH_TABLE = `FROM sqlite_schema t, PRAGMA WHERE t.type = 'table' AND t.name <> '_prisma_migrations' ORDER BY 1, 2, 3`;

function catalogue(database: Sqlite.Database) {
  const list = (columns: string, pragma: string) =>
    database
      .prepare(`SELECT t.name, ${columns} ${OF_EACH_TABLE.replace('PRAGMA', pragma)}`)
      .raw()
      .all();
  const found = {
    columns: list('p.name, p.type, p."notnull", p.dflt_value, p.pk', 'pragma_table_info(t.name) p'),
    indexes: list('p.name, i.seqno, i.name, p."unique"', 'pragma_index_list(t.name) p, pragma_index_info(p.name) i'),
    keys: list('p."from", p."table", p."to", p.on_delete', 'pragma_foreign_key_list(t.name) p'),
  };
  database.close();
  return found;
}

test('the migrations build exactly the Prisma schema', async () => {
  const file = newSqliteFile();
  await (await openDatabase(file)).close();
  const migrated = catalogue(new Sqlite(file));
  expect(migrated).toEqual(catalogue(new Sqlite(':memory:').exec(schemaSql('sqlite'))));
  expect(migrated.columns).toContainEqual(['Action', 'version', 'INTEGER', 1, null, 2]);
});
