import { PrismaPg } from "@prisma/adapter-pg";
import {
  ColumnTypeEnum,
  type SqlDriverAdapter,
  type SqlMigrationAwareDriverAdapterFactory,
} from "@prisma/driver-adapter-utils";
import pg from "pg";

const { CHAR, TEXT } = pg.types.builtins;

/**
 * Prisma's adapter, able to read PostgreSQL's catalog. It refuses the type "char", which the schema engine
 * needs, so such columns pass it as text and are then marked as characters.
 */
export function catalogAdapter(pool: pg.Pool): SqlMigrationAwareDriverAdapterFactory {
  const characters = new Set<string>();
  const send = pool.query.bind(pool);
  async function query(config: pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> {
    const result = await send(config, values);
    for (const field of result.fields.filter(({ dataTypeID }) => dataTypeID === CHAR)) {
      field.dataTypeID = TEXT;
      characters.add(field.name);
    }
    return result;
  }

  const factory = new PrismaPg(Object.assign(pool, { query }));
  const open = factory.connect.bind(factory);
  async function connect(): Promise<SqlDriverAdapter> {
    const adapter = await open();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (statement) => {
      const result = await queryRaw(statement);
      for (const [index, name] of result.columnNames.entries()) {
        if (characters.has(name)) result.columnTypes[index] = ColumnTypeEnum.Character;
      }
      return result;
    };
    return adapter;
  }
  return Object.assign(factory, { connect });
}
