import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { DELETE, POST } from "@/app/api/auth/token/route";
import { createAdmin } from "@/lib/auth/admin";
import { signIn, signUp } from "@/lib/auth/attempt";
import { destination } from "@/lib/auth/destination";
import { endSession } from "@/lib/auth/session";
import { db } from "@/lib/db";
import { getViewer } from "@/lib/webmcp/viewer";
import { expectErrors } from "../support/console";

const password = "a long password";
const from = (more = {}) => new Headers({ host: "localhost", ...more });
const cookie = ({ token }) => from({ cookie: `other=1; auth_session=${encodeURIComponent(token)}` });

async function newMember(more = {}) {
  const email = `${randomUUID()}@example.com`;
  return { email, ...(await signUp({ name: "Member", email, password, ...more }, from())) };
}

afterEach(async () => {
  vi.useRealTimers();
  await db().counter.deleteMany();
});

test("signing up gives the group members, whatever is posted", async () => {
  const member = await newMember({ groups: ["admin"], role: "admin", id: "chosen", emailVerified: true });
  const user = await db().user.findUniqueOrThrow({ where: { email: member.email } });
  expect(await getViewer(cookie(member))).toEqual({ id: user.id, groups: ["members"] });
  expect(user).toMatchObject({ emailVerified: false, id: expect.not.stringContaining("chosen") });
});

test("an address signs in however it is typed, and signs up once", async () => {
  const { email } = await newMember();
  const typed = ` ${email.toUpperCase()} `;
  expect(await signIn({ email: typed, password }, from())).toHaveProperty("token");
  expect(await signUp({ name: "Other", email: typed, password }, from())).toMatchObject({ status: 409 });
});

test("a wrong password and an unknown address get the same answer", async () => {
  const { email } = await newMember();
  const wrong = await signIn({ email, password: "not the password" }, from());
  expect(wrong.status).toBe(401);
  expect(await signIn({ email: "nobody@example.com", password }, from())).toEqual(wrong);
});

test.each([
  ["password", "short"],
  ["password", "x".repeat(129)],
  ["name", "a\0b"],
  ["email", "no-at-sign"],
])("signing up with a bad %s names the field", async (field, value) => {
  expect(await newMember({ [field]: value })).toMatchObject({ status: 400, field });
});

test("losing a group, and signing out, hold on the next call", async () => {
  const member = await newMember();
  await db().user.update({ where: { email: member.email }, data: { groups: [] } });
  expect((await getViewer(cookie(member))).groups).toEqual([]);
  await endSession(cookie(member));
  expect(await getViewer(cookie(member))).toBeNull();
});

test("a token that is expired, unsigned or altered is anonymous", async () => {
  const member = await newMember();
  const [unsigned] = member.token.split(".");
  for (const token of [unsigned, `x${member.token}`, "%", ""]) {
    expect(await getViewer(cookie({ token }))).toBeNull();
    expect(await getViewer(from({ authorization: `Bearer ${token}` }))).toBeNull();
  }
  await db().session.update({ where: { token: unsigned }, data: { expiresAt: new Date(0) } });
  expect(await getViewer(cookie(member))).toBeNull();
});

test("the token route gives a remote client a bearer token, and no cookie, and revokes it", async () => {
  const { email } = await newMember();
  const post = (body) =>
    POST(
      new Request("http://localhost", {
        method: "POST",
        body,
        headers: { "content-type": "application/json" },
      }),
    );
  const response = await post(JSON.stringify({ email, password }));
  expect(response.headers.has("set-cookie")).toBe(false);
  const { token } = await response.json();
  expect((await getViewer(from({ authorization: `Bearer ${token}` }))).groups).toEqual(["members"]);
  for (const body of ["{", "null", "[]"]) expect((await post(body)).status).toBe(400);
  const mistyped = await post(JSON.stringify({ email: "no-at-sign", password }));
  expect((await mistyped.json()).error.message).toBe("Enter an address like name@example.com.");

  const headers = { authorization: `Bearer ${token}` };
  const revoke = async (init) => (await DELETE(new Request("http://localhost", init))).status;
  expect([await revoke({}), await revoke({ headers }), await revoke({ headers })]).toEqual([401, 204, 401]);
  expect(await getViewer(from(headers))).toBeNull();
});

test("a sign-in clears away the sessions that have expired", async () => {
  const [gone, kept] = [await newMember(), await newMember()];
  const of = ({ email }) => ({ where: { user: { email } } });
  await db().session.updateMany({ ...of(gone), data: { expiresAt: new Date(0) } });
  await newMember();
  expect([await db().session.count(of(gone)), await db().session.count(of(kept))]).toEqual([0, 1]);
});

test("when the sessions cannot be read, only a caller with a session meets the error", async () => {
  const member = await newMember();
  expectErrors(/Better Auth|auth_session/);
  await db().$executeRaw`ALTER TABLE auth_session RENAME TO away`;
  try {
    await expect(getViewer(cookie(member))).rejects.toThrow();
    await expect(endSession(cookie(member))).rejects.toThrow();
    expect(await getViewer(from({ cookie: "webmcp_visitor=1", authorization: "Basic eDp5" }))).toBeNull();
  } finally {
    await db().$executeRaw`ALTER TABLE away RENAME TO auth_session`;
  }
});

test("the eleventh attempt in a minute is refused, whatever X-Forwarded-For says", async () => {
  const { email } = await newMember();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 120_000 });
  const statuses = [];
  for (let n = 0; n < 11; n++) {
    const given = { email, password: n < 10 ? "not the password" : password };
    statuses.push((await signIn(given, from({ "x-forwarded-for": `203.0.113.${n}` }))).status);
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});

test("whoever signed up first with the owner's address gains nothing from create-admin", async () => {
  const squatter = await newMember();
  const { email } = squatter;
  const { id } = await getViewer(cookie(squatter));
  const { did, movedTo } = await createAdmin(email, "the owner's password");
  expect(did).toBe("replaced");
  expect(await getViewer(cookie(squatter))).toBeNull();
  for (const address of [email, movedTo]) {
    expect((await signIn({ email: address, password }, from())).status).toBe(401);
  }
  expect((await db().user.findUniqueOrThrow({ where: { id } })).groups).toEqual(["members"]);

  const session = cookie(await signIn({ email, password: "the owner's password" }, from()));
  const owner = await getViewer(session);
  expect(owner.groups).toContain("admin");
  expect(await createAdmin(email, "a newer password")).toEqual({ did: "reset" });
  expect(await getViewer(session)).toBeNull();
  expect(await getViewer(cookie(await signIn({ email, password: "a newer password" }, from())))).toEqual(
    owner,
  );
});

test("after signing in, the browser never leaves the site", () => {
  expect(destination("/members?a=1#b")).toBe("/members?a=1#b");
  const parts = ["/", "\\", ".", "..", "\t", "\n", "%2f", "%2e", "@", ":", "https:", "example.com", "?", " "];
  const next = fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((chosen) => chosen.join(""));
  const staysHome = (given) =>
    new URL(destination(given), "https://site.test").origin === "https://site.test";
  fc.assert(fc.property(next, staysHome), { seed: 1, numRuns: 5000, examples: [["/.//example.com"]] });
});
