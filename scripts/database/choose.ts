import { env } from "../../lib/env";
import { prepareEnvironment } from "../environment";
import { placeOf } from "./connection";

/** The option of every command that changes data, for `parseArgs`. */
export const PRODUCTION = { production: { type: "boolean" } } as const;

/** Points a command at the database of `npm run dev`, or on request at that of `npm start`, and names it. */
export async function chooseDatabase({ production = process.env.NODE_ENV === "production" }): Promise<void> {
  const { supplied } = await prepareEnvironment({ dev: !production });
  console.log(`Database: ${supplied.DATABASE_URL ? "the embedded one, in .data" : placeOf(env.databaseUrl)}`);
}
