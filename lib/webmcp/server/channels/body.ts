import { invalidInput } from "../../core/schema/validate";
import { failed, Refusal, refused } from "../gate/outcome";

export const MAX_BODY_BYTES = 256 * 1024;

const decoder = new TextDecoder();

async function readCapped({ headers, body }: Request): Promise<Buffer> {
  if (Number(headers.get("content-length")) > MAX_BODY_BYTES) throw new Refusal(refused("too_large"));
  const chunks: Uint8Array[] = [];
  const reader = body?.getReader();
  for (let size = 0; reader; ) {
    const { done, value } = await reader
      .read()
      .catch(() => Promise.reject(new Refusal(refused("cancelled"))));
    if (done) break;
    size += value.length;
    if (size > MAX_BODY_BYTES) throw new Refusal(refused("too_large"));
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

/** A request's JSON, or undefined if it has no body. Stops reading at the size limit. */
export async function readJson(request: Request): Promise<unknown> {
  const bytes = await readCapped(request);
  if (bytes.length === 0) return undefined;
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) {
    throw new Refusal(refused("unsupported_type"));
  }
  try {
    return JSON.parse(decoder.decode(bytes));
  } catch {
    throw new Refusal(failed(400, invalidInput([{ path: "", rule: "json" }])));
  }
}
