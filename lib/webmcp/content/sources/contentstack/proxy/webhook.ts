// A webhook's body only says where to look. What is served always comes from the delivery API.

import { setTimeout as sleep } from "node:timers/promises";
import { waitUntil } from "@vercel/functions";
import type { Site } from "../../../../core/site";
import { recordOf } from "../../../../core/unknown";
import { connect } from "../api";
import { toDocument } from "../document";
import { logged } from "../failure";
import { listedTypes } from "../fields";
import { getEntry, getTypes } from "../requests";
import { isUid, usesContentstack } from "../stack";
import { type Copy, copyOf } from "./copy";
import { type Change, databaseTime, EVERYTHING, recordChange } from "./store";
import { update } from "./update";

/** A webhook can be ahead of Contentstack's own cache, so everything is read a second time. */
const SECOND_LOOK_MS = 3000;

interface Subject {
  type: string;
  uid: string;
}

async function read({ stack }: Copy, { type, uid }: Subject): Promise<Change["document"]> {
  try {
    const api = await connect(stack);
    const [types, entry] = await Promise.all([getTypes(api), getEntry(api, stack, type, uid)]);
    const schema = listedTypes(types, stack).find((each) => each.uid === type);
    return entry && schema ? toDocument(entry, schema, stack) : null;
  } catch (cause) {
    return `it has changed and could not be read again (${logged(cause, "malformed").reason})`;
  }
}

/** Resolves with whether the entry could be read. If not, it is withheld until it can. */
async function look(copy: Copy, subject: Subject | undefined): Promise<boolean> {
  const readAt = await databaseTime();
  const document = subject ? await read(copy, subject) : null;
  await recordChange(copy.key, { uid: subject?.uid ?? EVERYTHING, readAt, document });
  return typeof document !== "string";
}

async function lookAgain(copy: Copy, subject: Subject | undefined): Promise<void> {
  await sleep(SECOND_LOOK_MS, null, { ref: false });
  await look(copy, subject);
  await update(copy);
}

/** Records what a webhook is about, for every instance. False asks Contentstack to send it again. */
export async function acceptWebhook(sites: readonly Site[], body: unknown): Promise<boolean> {
  const { entry, content_type: contentType } = recordOf(recordOf(body).data);
  const [type, uid] = [recordOf(contentType).uid, recordOf(entry).uid];
  // Anything else, such as an asset, a content type or a release, may touch any page.
  const subject = isUid(type) && isUid(uid) ? { type, uid } : undefined;
  const copies = new Map(
    sites
      .filter(usesContentstack)
      .filter(({ content }) => !subject || content.contentTypes.includes(subject.type))
      .map((site) => [copyOf(site).key, copyOf(site)]),
  );
  const results = [...copies.values()].map(async (copy) => {
    const wasRead = await look(copy, subject);
    waitUntil(
      Promise.all([update(copy), lookAgain(copy, subject)]).catch((cause) => logged(cause, "database")),
    );
    return wasRead;
  });
  const settled = await Promise.all(
    results.map((result) => result.catch((cause) => !logged(cause, "database"))),
  );
  return settled.every(Boolean);
}
