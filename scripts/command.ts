/** But for those of `parseArgs`, a TypeError and its like are faults in code, where the stack is what helps. */
function isForUser(error: unknown): error is Error {
  if (!(error instanceof Error) || error.cause) return false;
  return error.name === "Error" || ("code" in error && String(error.code).startsWith("ERR_PARSE_ARGS"));
}

/** Runs a command's work. A failure ends the process with its message instead of a stack trace. */
export async function runCommand(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(isForUser(error) ? `Error: ${error.message}` : error);
    process.exit(1);
  }
}
