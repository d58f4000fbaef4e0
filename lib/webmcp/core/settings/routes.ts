import { z } from "zod";

const paths = z
  .array(
    z.string().regex(/^(\/[^*?#[\]:\\]*)?(\/\*)?(?<=.)$/, 'must be a path such as "/pricing" or "/docs/*"'),
  )
  .default([]);

const describedPath = z
  .string()
  .regex(
    /^\/[^*?#[\]:\\]*$/,
    'must be one page\'s path, such as "/search". A route with parameters is read if generateStaticParams lists its pages',
  );

const description = z.strictObject({
  title: z.string().trim().min(1),
  description: z.string().optional(),
  /** In Markdown. */
  text: z.string().optional(),
});

const choices = z.strictObject({
  include: paths,
  exclude: paths,
  describe: z.record(describedPath, description).default({}),
});

/** A union only says "Invalid input", so this gives what is wrong with the object. */
function problemIn(value: unknown): string {
  const [issue] = choices.safeParse(value).error?.issues ?? [];
  if (!issue || issue.path.length === 0)
    return "must be false, or an object with include, exclude or describe";
  return `${z.core.toDotPath(issue.path)}: ${(issue.code === "invalid_key" ? issue.issues[0] : issue)?.message}`;
}

/** `false` reads no hand-written page. */
export const routesSettings = z
  .union([z.literal(false), choices], { error: ({ input }) => problemIn(input) })
  .prefault({});
