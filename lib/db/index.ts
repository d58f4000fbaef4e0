import { PrismaPg } from "@prisma/adapter-pg";
import { singleton } from "../singleton";
import { PrismaClient } from "./generated/client";
import { getPool } from "./pool";

/** The Prisma client. It is made on first use, so importing it needs no database. */
export function db(): PrismaClient {
  return singleton("prisma", () => new PrismaClient({ adapter: new PrismaPg(getPool()) }));
}
