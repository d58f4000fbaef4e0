import { connect } from "node:net";
import { Readable } from "node:stream";
import { pageHeaders } from "../site";
import { HEAP_CAP_MB, startCluster } from "./cluster";
import { visitorOf } from "./visitor";

const BLOCK = " ".repeat(65_536);
const AT_ONCE = 10;
/** "Endless" ends here, should the server never refuse it. */
const MAX_BLOCKS = 16_384;

function* repeated(block: string, times: number): Generator<string> {
  for (let at = 0; at < times; at += 1) yield block;
}

const NESTED = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
const BODIES: Record<string, { header: string; blocks(): Iterable<string> }> = {
  "100 MB": { header: `content-length: ${1600 * BLOCK.length}`, blocks: () => repeated(BLOCK, 1600) },
  "endless, chunked": {
    header: "transfer-encoding: chunked",
    blocks: () => repeated(`10000\r\n${BLOCK}\r\n`, MAX_BLOCKS),
  },
  "100,000 levels": { header: `content-length: ${NESTED.length}`, blocks: () => [NESTED] },
};

/** On a bare socket, since an HTTP client stops sending once it has an answer. */
function send(port: number, head: string, blocks: Iterable<string>): Promise<{ status: string; ms: number }> {
  const startedAt = performance.now();
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1").on("error", () => {});
    const result = { status: "closed", ms: 0 };
    socket.once("data", (data) => (result.status = String(data).split(" ")[1] ?? ""));
    // Until the server hangs up: an answer alone would not stop the upload.
    socket.once("close", () => resolve({ ...result, ms: performance.now() - startedAt }));
    socket.write(head);
    Readable.from(blocks).pipe(socket, { end: false });
  });
}

/** Sends oversized bodies straight to an instance, with no nginx to refuse them first. */
export async function bodies(): Promise<boolean> {
  const cluster = await startCluster();
  const [{ port }] = cluster.instances;
  const headers = Object.entries(await pageHeaders(`http://127.0.0.1:${port}`)).map((pair) =>
    pair.join(": "),
  );
  const visitor = visitorOf(port);
  const rssMb = async (): Promise<number> =>
    Math.round(Number((await visitor.call("memory")).body.rss) / 1e6);
  const rows: Record<string, { answers: string; "slowest ms": number; "RSS MB after": number }> = {};
  console.log(`${AT_ONCE} at once, on a heap capped at ${HEAP_CAP_MB} MB. RSS before: ${await rssMb()} MB.`);

  for (const [name, { header, blocks }] of Object.entries(BODIES)) {
    const head = ["POST /_webmcp/api/read HTTP/1.1", "host: localhost", ...headers, header, "\r\n"].join(
      "\r\n",
    );
    const results = await Promise.all(Array.from({ length: AT_ONCE }, () => send(port, head, blocks())));
    rows[name] = {
      answers: [...new Set(results.map(({ status }) => status))].sort().join(", "),
      "slowest ms": Math.round(Math.max(...results.map(({ ms }) => ms))),
      "RSS MB after": await rssMb(),
    };
  }
  await cluster.stop();
  console.table(rows);
  return Object.values(rows).every(
    (row) => /^413(, closed)?$|^closed$/.test(row.answers) && row["RSS MB after"] > 0,
  );
}
