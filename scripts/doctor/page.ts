import { Parser } from "htmlparser2";
import { Problem } from "./finding";
import { type Answer, type Probe, parseJson } from "./probe";

const MAX_REDIRECTS = 5;

export interface Page {
  url: URL;
  headers: Headers;
  /** The origin trial tokens in its <meta> tags. */
  tokens: string[];
  /** The props that Next.js sends to its client components. */
  payload: string;
}

function readHtml(html: string): Pick<Page, "tokens" | "payload"> {
  const tokens: string[] = [];
  let payload = "";
  let text = "";
  new Parser({
    onopentag(name, attributes) {
      text = "";
      const isToken = name === "meta" && attributes["http-equiv"]?.toLowerCase() === "origin-trial";
      if (isToken && attributes.content) tokens.push(attributes.content);
    },
    ontext(more) {
      text += more;
    },
    onclosetag(name) {
      const pushed = name === "script" && /^self\.__next_f\.push\(\[1,(".*")\]\);?$/s.exec(text.trim());
      if (pushed) payload += parseJson(pushed[1] ?? "") ?? "";
    },
  }).end(html);
  return { tokens, payload };
}

function isProtected({ status, headers }: Answer): boolean {
  const isDenied = (status === 401 || status === 403) && headers.has("x-vercel-id");
  return isDenied || Boolean(headers.get("location")?.startsWith("https://vercel.com/sso-api"));
}

/** Loads the page, through redirects that stay on its origin. */
export async function loadPage(probe: Probe, url: URL, redirects = 0): Promise<Page> {
  const answer = await probe(url.pathname + url.search, { headers: { accept: "text/html" } });
  const { asked, status, headers, text } = answer;
  if (isProtected(answer)) {
    throw new Problem(
      `${asked} is refused by Vercel's Deployment Protection.`,
      "Set VERCEL_AUTOMATION_BYPASS_SECRET to the project's secret under Protection Bypass for Automation.",
    );
  }
  if (status === 200) return { url, headers, ...readHtml(text) };

  const location = headers.get("location");
  if (!location || !URL.canParse(location, url)) {
    throw new Problem(`${asked} answered ${status}.`, "Give the address of a page that anyone can open.");
  }
  const next = new URL(location, url);
  if (next.origin !== url.origin) {
    throw new Problem(
      `${asked} redirects to ${next.href}.`,
      "If that is your site, run the doctor on that address.",
    );
  }
  if (redirects === MAX_REDIRECTS) {
    throw new Problem(
      `${asked} keeps redirecting.`,
      "Give the address of a page that opens without cookies.",
    );
  }
  return loadPage(probe, next, redirects + 1);
}
