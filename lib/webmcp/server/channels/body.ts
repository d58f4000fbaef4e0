import { invalidInput } from "../../core/schema/validate";
import { failed, Refusal, refused } from "../gate/outcome";

export const MAX_BODY_BYTES = 256 * 1024;

const decoder = new TextDecoder();

async function readCapped({ headers, body }: Request): Promise<Buffer> {
  const declared = Number(headers.get("content-length") ?? Number.NaN);
  if (declared > MAX_BODY_BYTES) throw new Refusal(refused("too_large"));
  const chunks: Uint8Array[] = [];
  const reader = body?.getReader();
  let size = 0;
  try {
    // Stopping at the declared length saves the read that would only find the end.
    while (reader && size !== declared && size <= MAX_BODY_BYTES) {
      const { done, value } = await reader.read();
      if (done) break;
      size += value.length;
      chunks.push(value);
    }
  } catch {
    throw new Refusal(refused("cancelled"));
  }
  if (size > MAX_BODY_BYTES) throw new Refusal(refused("too_large"));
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
