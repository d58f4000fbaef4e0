import pg from "pg";

/** Names a database without its password. */
export function placeOf(url: string): string {
  const { host, port, database } = new pg.Client(url);
  return `${host}:${port}/${database}`;
}

export async function withClient<Result>(
  url: string,
  use: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 15_000 });
  // A lost connection also fails the running query, which is where it is reported.
  client.on("error", () => {});
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      `The database at ${placeOf(url)} cannot be used: ${error.message || error.code}. Check DATABASE_URL.`,
    );
  });
  return use(client).finally(() => client.end());
}
