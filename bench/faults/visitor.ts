import { randomUUID } from "node:crypto";
import { request } from "node:http";
import { text } from "node:stream/consumers";

/** No wait of the gate's adds up to this. */
const HUNG_MS = 30_000;

export interface Answer {
  /** Sent as the User-Agent, so that the call's audit row can be found. */
  id: string;
  /** 0 when no answer of the gate's came back. */
  status: number;
  code?: string;
  body: Record<string, unknown>;
  ms: number;
  hung: boolean;
}

interface Options {
  headers?: Record<string, string>;
  /** Closes the connection this long after sending. */
  dropAfterMs?: number;
  /** The loopback address to call from, which nginx reports as the client's. */
  from?: string;
}

export interface Visitor {
  call(tool: string, input?: object, options?: Options): Promise<Answer>;
}

let addresses = 0;

/** Another address in 127.0.0.0/8 on each call. */
export function nextAddress(): string {
  addresses += 1;
  return `127.${1 + (((addresses / 62_500) % 250) | 0)}.${((addresses / 250) % 250) | 0}.${1 + (addresses % 250)}`;
}

/** Calls tools as a page does: it keeps its cookie, and gets a new nonce when the old one is refused. */
export function visitorOf(port: number, page = "/"): Visitor {
  const session = { cookie: "", "x-webmcp-nonce": "" };

  function post(
    path: string,
    input: object,
    { headers, dropAfterMs, from = nextAddress() }: Options,
  ): Promise<Answer> {
    const [id, startedAt] = [randomUUID(), performance.now()];
    return new Promise((resolve) => {
      const end = (status: number, json = "{}"): void => {
        const [body, ms] = [JSON.parse(json), performance.now() - startedAt];
        resolve({ id, status, code: body.error?.code, body, ms, hung: ms >= HUNG_MS });
      };
      const all = { "content-type": "application/json", "user-agent": id, ...session, ...headers };
      const signal = AbortSignal.timeout(dropAfterMs ?? HUNG_MS + 1);
      const target = {
        host: "127.0.0.1",
        port,
        path: `/_webmcp/api${path}`,
        localAddress: from,
        agent: false,
      };
      request({ ...target, method: "POST", headers: all, signal }, (response) => {
        session.cookie = response.headers["set-cookie"]?.[0]?.split(";")[0] ?? session.cookie;
        // What is not JSON is nginx's own error page.
        text(response)
          .then((json) => end(response.statusCode ?? 0, json))
          .catch(() => end(0));
      })
        .on("error", () => end(0))
        .end(JSON.stringify(input));
    });
  }

  return {
    async call(tool, input = {}, options = {}) {
      const answer = await post(`/${tool}`, input, options);
      if (answer.code !== "invalid_nonce") return answer;
      session["x-webmcp-nonce"] = String((await post("", { path: page }, {})).body.nonce);
      return post(`/${tool}`, input, options);
    },
  };
}
