export function isLoopback({ hostname }: URL): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** The one argument as a URL. Without a scheme it is HTTPS, or HTTP on this machine. */
export function parseAddress(args: readonly string[]): URL {
  const [given = ""] = args;
  const hasScheme = given.includes("://");
  const full = hasScheme ? given : `https://${given}`;
  if (args.length !== 1 || !/^https?:\/\/[^-/]/i.test(full) || !URL.canParse(full)) {
    throw new Error("Give the address of one page, as in: npm run doctor -- https://example.com");
  }
  const url = new URL(full);
  if (url.username || url.password) throw new Error("Give the address without a user name or password.");
  return !hasScheme && isLoopback(url) ? new URL(`http://${given}`) : url;
}
