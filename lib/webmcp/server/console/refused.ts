import { ADMIN_GROUP, admit } from "./access";
import { CONSOLE_PATH } from "./headers";

const WORDS = {
  403: [
    "The console is for admins",
    `Sign in with an account in the “${ADMIN_GROUP}” group, then try again.`,
  ],
  503: ["The console is unavailable", "The site cannot tell who you are right now. Its log has the cause."],
} as const;

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
  main { max-width: 28rem; margin: 25vh auto 0; padding: 0 1rem }
  h1 { font-size: 1.5rem; margin: 0 }
  a { margin-inline-end: 1rem }`;

/** Tells a visitor why the console's pages did not open, or sends them back once they would. */
export async function handleRefused({ headers }: Request): Promise<Response> {
  const { status } = await admit(headers);
  const noStore = { "cache-control": "no-store" };
  if (!status) return new Response(null, { status: 307, headers: { ...noStore, location: CONSOLE_PATH } });
  if (status === 404) return new Response(null, { status, headers: noStore });
  const [title, text] = WORDS[status];
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>${title}</title><style>${STYLE}</style>
    <main><h1>${title}</h1><p>${text}</p><a href="/">Go to the site</a><a href="${CONSOLE_PATH}">Try again</a></main>`;
  return new Response(page, { status, headers: { ...noStore, "content-type": "text/html; charset=utf-8" } });
}
