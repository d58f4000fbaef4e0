import { once } from "node:events";
import { connect } from "node:net";
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { db } from "@/lib/db";
import { env } from "@/lib/env";
import { times } from "../../support/gate";

const pool = new pg.Pool({ connectionString: env.databaseUrl, max: 12 });

beforeAll(() => pool.query("CREATE TABLE note (id int PRIMARY KEY, body text)"));
afterAll(() => pool.end());

test("Prisma finds the tables migrated, and its transactions work", async () => {
  await db().$transaction((tx) => tx.counter.create({ data: { minute: 1, key: "a", count: 2 } }));
  expect(await db().counter.findMany()).toEqual([{ minute: 1, key: "a", count: 2 }]);
});

test("each client gets its own answers, among others' errors", async () => {
  const answers = await times(300, (index) =>
    pool.query("SELECT $1::int / $2::int AS value", [index, index % 3 ? 1 : 0]).then(
      ({ rows }) => rows[0].value,
      (error) => error.code,
    ),
  );
  expect(answers).toEqual(answers.map((_, index) => (index % 3 ? index : "22012")));
});

test("one client's rollback or failure takes nothing of another's with it", async () => {
  await times(60, async (id) => {
    const client = await pool.connect();
    await client.query("BEGIN");
    await client.query("INSERT INTO note VALUES ($1)", [id]);
    if (id % 3 === 2)
      await expect(client.query("INSERT INTO note VALUES ($1)", [id])).rejects.toThrow("duplicate");
    await client.query(id % 3 === 1 ? "ROLLBACK" : "COMMIT");
    expect((await client.query("SELECT $1::int AS id", [id])).rows).toEqual([{ id }]);
    client.release();
  });
  const { rows } = await pool.query("SELECT id FROM note WHERE id < 60 ORDER BY id");
  expect(rows.map(({ id }) => id)).toEqual(Array.from({ length: 20 }, (_, index) => index * 3));
});

test("a client that leaves in a transaction is rolled back", async () => {
  const client = await pool.connect();
  await client.query("BEGIN; INSERT INTO note VALUES (100)");
  client.release(true);
  expect((await pool.query("SELECT 1 FROM note WHERE id = 100")).rows).toEqual([]);
});

test("clients may give their prepared statements the same name", async () => {
  const answers = await times(50, (index) =>
    pool.query({ name: "echo", text: "SELECT $1::int AS value", values: [index] }),
  );
  expect(answers.map(({ rows }) => rows[0].value)).toEqual(answers.map((_, index) => index));
});

test("large values pass both ways", async () => {
  const body = "é".repeat(3_000_000);
  const { rows } = await pool.query("INSERT INTO note VALUES (200, $1) RETURNING body", [body]);
  expect(rows[0].body === body).toBe(true);
});

test("thousands of failed statements do not wear the session out", async () => {
  for (let index = 0; index < 3000; index++) {
    const client = await pool.connect();
    await expect(client.query("SELECT 1 / $1::int", [0])).rejects.toMatchObject({ code: "22012" });
    client.release();
  }
});

test("a wrong password and another protocol are refused", async () => {
  const url = new URL(env.databaseUrl);
  url.password = "wrong";
  await expect(new pg.Client(url.href).connect()).rejects.toMatchObject({ code: "28P01" });
  const socket = connect(Number(url.port), url.hostname).resume();
  socket.write("GET / HTTP/1.1\r\n\r\n");
  await once(socket, "close");
  expect(socket.bytesRead).toBe(0);
});
