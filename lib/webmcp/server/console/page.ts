import "server-only";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { env } from "../../../env";
import { currentSite } from "../manifest";
import { admit } from "./access";
import { CONSOLE_PATH } from "./headers";

export interface Deployment {
  name: string;
  environment: string;
}

/** Lets only an admin's page render. A page cannot answer 403 or 503, so others are sent to a route that can. */
export async function requireAdmin(): Promise<Deployment> {
  const { status } = await admit(await headers());
  if (status === 404) notFound();
  if (status) redirect(`${CONSOLE_PATH}/refused`);
  return { name: (await currentSite()).name, environment: env.environment };
}
