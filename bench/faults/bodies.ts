import { connect } from "node:net";
import { mcpCall, pageHeaders } from "../site";
import { HEAP_CAP_MB, startCluster } from "./cluster";
import { nextAddress, visitorOf } from "./visitor";

const BLOCK = " ".repeat(65_536);
const BLOCKS = 1600;
const NESTED = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
const AT_ONCE = 10;

const MAX_MS = 5000;
/** The kernel's buffers take several megabytes that the server never reads. */
const MAX_SENT_MB = 20;
/** Of the process's peak, for one kind of body. */
const MAX_GROWTH_MB = 100;

interface Upload {
  path: string;
  headers: string[];
  block: string;
  times: number;
  /** What the answer must be. */
  refusal: RegExp;
}

interface Result {
  answer: string;
  ms: number;
  bytes: number;
}

const TOO_LARGE = /^HTTP\/1\.1 413 .*"too_large"/s;

/** Within the size limit, so the server has no cause to hang up unless it is asked to. */
const deep = (path: string, block: string, refusal: RegExp): Upload => ({
  path,
  headers: [`content-length: ${block.length}`, "connection: close"],
  block,
  times: 1,
  refusal,
});

function uploadsTo(path: string, nested: string, refusal: RegExp): Record<string, Upload> {
  const large = { path, refusal: TOO_LARGE };
  return {
    [`${path}, 100 MB`]: {
      ...large,
      headers: [`content-length: ${BLOCKS * BLOCK.length}`],
      block: BLOCK,
      times: BLOCKS,
    },
    [`${path}, endless`]: {
      ...large,
      headers: ["transfer-encoding: chunked"],
      block: `10000\r\n${BLOCK}\r\n`,
      times: Infinity,
    },
    [`${path}, 100,000 levels`]: deep(path, nested, refusal),
  };
}

const MCP = mcpCall("read", { deep: "NESTED" });
const UPLOADS = {
  ...uploadsTo("/_webmcp/api/read", NESTED, TOO_LARGE),
  ...uploadsTo("/_webmcp/api", `{"path":${NESTED}}`, /^HTTP\/1\.1 400 .*"invalid_input"/s),
  // To MCP, input that a tool refuses is a result.
  ...uploadsTo("/mcp", MCP.body.replace('"NESTED"', NESTED), /^HTTP\/1\.1 200 .*"too_large"/s),
};

/** On a bare socket and until the server hangs up, since an HTTP client stops sending once it has an answer. */
async function send(
  port: number,
  common: string[],
  { path, headers, block, times }: Upload,
): Promise<Result> {
  const startedAt = performance.now();
  const signal = AbortSignal.timeout(MAX_MS * 2);
  const socket = connect({ port, host: "127.0.0.1", localAddress: nextAddress(), signal });
  let answer = "";
  socket.on("error", () => {}).on("data", (data) => (answer += data));
  // Node.js ends a socket whose write has failed, without reading the answer that came before the hang-up.
  let hasFailed = false;
  const write = socket._write.bind(socket);
  socket._write = (chunk, encoding, done) =>
    write(chunk, encoding, (error) => {
      hasFailed ||= Boolean(error);
      done();
    });
  const closed = new Promise((resolve) => socket.once("close", resolve));
  socket.write([`POST ${path} HTTP/1.1`, "host: localhost", ...common, ...headers, "\r\n"].join("\r\n"));
  let bytes = 0;
  for (let sent = 0; sent < times && socket.writable && !hasFailed; sent += 1) {
    await new Promise((resolve) => socket.write(block, resolve));
    bytes += block.length;
  }
  await closed;
  return { answer, bytes, ms: performance.now() - startedAt };
}

/** Sends oversized bodies straight to an instance, with no nginx to refuse them first. */
export async function bodies(): Promise<boolean> {
  const cluster = await startCluster();
  const [{ port }] = cluster.instances;
  const url = `http://127.0.0.1:${port}`;
  const headers = { ...MCP.headers, ...(await pageHeaders(url)) };
  const common = Object.entries(headers).map((pair) => pair.join(": "));
  const visitor = visitorOf(port);
  const peakMb = async (): Promise<number> =>
    Math.round(Number((await visitor.call("memory")).body.peakRss) / 1e6);
  // Loading the route's code is no growth that a body caused.
  await fetch(`${url}/mcp`, { method: "POST", ...mcpCall("read", {}) });
  let before = await peakMb();
  console.log(`${AT_ONCE} at once, on a heap capped at ${HEAP_CAP_MB} MB. Peak RSS before: ${before} MB.`);

  const rows: Record<string, { holds: boolean; [column: string]: unknown }> = {};
  for (const [name, upload] of Object.entries(UPLOADS)) {
    const results = await Promise.all(Array.from({ length: AT_ONCE }, () => send(port, common, upload)));
    const slowest = Math.round(Math.max(...results.map(({ ms }) => ms)));
    const sent = Math.round(Math.max(...results.map(({ bytes }) => bytes)) / 1e5) / 10;
    const peak = await peakMb();
    const isRefused = results.every(({ answer }) => upload.refusal.test(answer));
    rows[name] = {
      answers: [...new Set(results.map(({ answer }) => answer.split(" ")[1] ?? "none"))].sort().join(", "),
      "slowest ms": slowest,
      "most MB sent": sent,
      "peak RSS MB": peak,
      holds: isRefused && slowest <= MAX_MS && sent <= MAX_SENT_MB && peak - before <= MAX_GROWTH_MB,
    };
    before = peak;
  }
  await cluster.stop();
  console.table(rows);
  return Object.values(rows).every(({ holds }) => holds);
}
