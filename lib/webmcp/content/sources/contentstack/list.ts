import { checkPageCount } from "../../compile";
import { type Api, connect } from "./api";
import { type Document, toDocument } from "./document";
import { ContentstackError } from "./failure";
import { listedTypes } from "./fields";
import { getEntries, getTypes, PAGE_SIZE } from "./requests";
import type { ContentType, Stack } from "./stack";

/** Pages overlap. If one starts inside the last, no entry slipped between them while others were published. */
const STEP = PAGE_SIZE - 4;
/** Far below the hundred uncached requests a second that an organisation may make. */
const PARALLEL = 6;
const ATTEMPTS = 3;

interface Batch {
  documents: Document[];
  count: number;
}

async function inParallel<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at += PARALLEL) {
    results.push(...(await Promise.all(items.slice(at, at + PARALLEL).map(work))));
  }
  return results;
}

async function getBatch(api: Api, stack: Stack, type: ContentType, skip: number): Promise<Batch> {
  const { entries, count } = await getEntries(api, stack, type.uid, { asc: "uid", limit: PAGE_SIZE, skip });
  return { documents: entries.map((entry) => toDocument(entry, type, stack)), count };
}

function isComplete(batches: Batch[]): boolean {
  return batches.every(({ documents, count }, at) => {
    const next = batches[at + 1];
    if (!next) return at * STEP + documents.length >= count;
    return documents.some(({ uid }) => uid === next.documents[0]?.uid);
  });
}

async function listType(api: Api, stack: Stack, type: ContentType, known: Batch): Promise<Document[]> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const first = attempt === 0 ? known : await getBatch(api, stack, type, 0);
    const more = Math.ceil((first.count - PAGE_SIZE) / STEP);
    const skips = Array.from({ length: more }, (_, at) => (at + 1) * STEP);
    const batches = [first, ...(await inParallel(skips, (skip) => getBatch(api, stack, type, skip)))];
    if (isComplete(batches)) return batches.flatMap(({ documents }) => documents);
  }
  throw new ContentstackError("changing", `The entries of "${type.uid}" came with gaps ${ATTEMPTS} times.`);
}

/** Every published entry of the listed types, or an error: never a part of them. */
export async function listDocuments(stack: Stack, checkCount = checkPageCount): Promise<Document[]> {
  const api = await connect(stack);
  const types = listedTypes(await getTypes(api), stack);
  const starts = await inParallel(types, async (type) => ({
    type,
    first: await getBatch(api, stack, type, 0),
  }));
  checkCount(
    starts.reduce((sum, { first }) => sum + first.count, 0),
    "The stack",
  );
  const documents = new Map<string, Document>();
  for (const { type, first } of starts) {
    for (const document of await listType(api, stack, type, first)) documents.set(document.uid, document);
  }
  return [...documents.values()];
}
