import { randomUUID } from "node:crypto";
import { request } from "node:http";
import { text } from "node:stream/consumers";

/** No wait of the gate's adds up to this. */
const HUNG_MS = 30_000;

export const currentMinute = (): number => Math.floor(Date.now() / 60_000);

export interface Answer {
  /** Sent as the User-Agent, so that the call's audit row can be found. */
  id: string;
  /** 0 when no instance answered: the socket failed, or nginx sent its own 502 or 504. */
  status: number;
  code?: string;
  body: Record<string, unknown>;
  ms: number;
  hung: boolean;
  /** The limit's window, unless the call began in one and ended in the next. */
  minute?: number;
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
    const [id, startedAt, began] = [randomUUID(), performance.now(), currentMinute()];
    return new Promise((resolve) => {
      const end = (status: number, body: Answer["body"] = {}): void => {
        const ms = performance.now() - startedAt;
        const minute = began === currentMinute() ? began : undefined;
        resolve({ id, status, code: Object(body.error).code, body, ms, hung: ms >= HUNG_MS, minute });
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
        const status = response.statusCode ?? 0;
        text(response).then(
          (body) => {
            if (response.headers["content-type"] === "application/json") end(status, JSON.parse(body));
            else end(status === 502 || status === 504 ? 0 : status);
          },
          () => end(0),
        );
      })
        .on("error", () => end(0))
        .end(JSON.stringify(input));
    });
  }

  return {
    async call(tool, input = {}, options = {}) {
      const answer = await post(`/${tool}`, input, options);
      if (answer.code !== "invalid_nonce") return answer;
      const grant = await post("", { path: page }, {});
      // The call stays refused, and a 500 or a hang of the nonce route still shows.
      if (grant.status !== 200) return { ...grant, code: answer.code };
      session["x-webmcp-nonce"] = String(grant.body.nonce);
      return post(`/${tool}`, input, options);
    },
  };
}
