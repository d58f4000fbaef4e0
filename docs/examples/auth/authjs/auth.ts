import NextAuth from "next-auth";
import GitHub from "next-auth/providers/github";

export const { auth, handlers } = NextAuth({
  providers: [GitHub],
  session: { strategy: "jwt" },
  callbacks: {
    // Only a sign-in has an account. Look the groups up in your own records here.
    jwt: ({ token, account }) =>
      account
        ? { ...token, sub: `${account.provider}:${account.providerAccountId}`, groups: ["members"] }
        : token,
  },
});
