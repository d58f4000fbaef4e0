// Edit this file to change how people sign in. Its HTTP routes are not mounted: see docs/auth.md.
import { prismaAdapter } from "better-auth/adapters/prisma";
import { betterAuth } from "better-auth/minimal";
import { bearer } from "better-auth/plugins/bearer";
import { db } from "../db";
import { settings } from "../webmcp/server/settings";
import { deriveKey } from "../webmcp/server/signing";
import { SESSION_COOKIE, SESSION_SECONDS } from "./cookies";
import { PASSWORD_LENGTH, SIGN_UP_GROUPS } from "./rules";

// The return type is inferred: it is how better-auth learns of `groups`.
function createAuth() {
  return betterAuth({
    secret: deriveKey("auth").export().toString("hex"),
    baseURL: settings.sites[0].url || "http://localhost",
    database: prismaAdapter(db(), { provider: "postgresql", transaction: true }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    user: {
      additionalFields: { groups: { type: "string[]", input: false, defaultValue: SIGN_UP_GROUPS } },
    },
    // No cookie cache: each call reads the session, so signing out or losing a group holds at once.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    plugins: [bearer({ requireSignature: true })],
    logger: { level: "error" },
    telemetry: { enabled: false },
    advanced: {
      // One name on every host. Whether the cookie is Secure is decided for each request.
      useSecureCookies: false,
      cookies: { session_token: { name: SESSION_COOKIE } },
      ipAddress: { disableIpTracking: true },
      database: { joins: true },
    },
  });
}

let instance: ReturnType<typeof createAuth> | undefined;

/** Made on first use, so that a build needs neither the secret nor the database. */
export function auth(): ReturnType<typeof createAuth> {
  instance ??= createAuth();
  return instance;
}
