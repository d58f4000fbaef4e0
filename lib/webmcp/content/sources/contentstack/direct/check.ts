// The build's check. Direct mode publishes a token that reads every published entry of the stack.
import { env } from "../../../../../env";
import type { Site } from "../../../../core/site";
import { connect } from "../api";
import { ContentstackError } from "../failure";
import { listedTypes, pathsOf, RESTRICTING } from "../fields";
import { getEntries, getTypes } from "../requests";
import { type Field, type Stack, type StackSite, usesContentstack } from "../stack";
import { checkDirectCount } from "./limit";

function refuse(problem: string): never {
  throw new Error(
    `Direct mode cannot be built: ${problem}, and the token that it publishes reads every entry whatever its restrictions. Set content.mode to "proxy".`,
  );
}

/** A field anywhere in a schema, blocks included, whose uid is among these. */
function findField(schema: Field[], uids: string[]): string | undefined {
  for (const { uid, schema: inner = [], blocks = [] } of schema) {
    const nested = [...inner, ...blocks.flatMap((block) => block.schema ?? [])];
    const found = uids.includes(uid) ? uid : findField(nested, uids);
    if (found) return found;
  }
  return undefined;
}

async function checkStack({ key, content }: StackSite): Promise<void> {
  const stack: Stack = { ...content, credentials: env.contentstack };
  const api = await connect(stack);
  const types = await getTypes(api);
  const uids = RESTRICTING.flatMap((role) => pathsOf(role, stack));
  for (const type of types) {
    const field = findField(type.schema, uids);
    if (field) refuse(`the content type "${type.uid}" has the field "${field}"`);
  }
  let count = 0;
  for (const { uid } of listedTypes(types, stack))
    count += (await getEntries(api, stack, uid, { limit: 1 })).count;
  checkDirectCount(count);
  const others = types.map(({ uid }) => uid).filter((uid) => !content.contentTypes.includes(uid));
  const also = others.length > 0 ? `, which also reads the unlisted types ${others.join(", ")}` : "";
  console.log(`Site "${key}" is in direct mode: its pages publish the delivery token${also}.`);
}

/** All sites share one token, so a restriction on any of them rules direct mode out. */
export async function checkDirectMode(all: readonly Site[]): Promise<void> {
  const sites = all.filter(usesContentstack);
  // Vercel gives a build the variables that its deployment will have, so a missing one can stop it.
  if (env.onVercel && sites.length > 0) void env.contentstack;
  if (!sites.some(({ content }) => content.mode === "direct")) return;
  for (const { key, content } of sites) {
    const role = RESTRICTING.find((each) => content.fields[each]);
    if (role) refuse(`the site "${key}" sets content.fields.${role}`);
  }
  for (const site of sites) {
    await checkStack(site).catch((cause) => {
      throw cause instanceof ContentstackError
        ? new Error(`Direct mode cannot be built: ${cause.message}`)
        : cause;
    });
  }
}
