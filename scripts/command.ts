/** Runs a command's work. A failure ends the process with its message instead of a stack trace. */
export async function runCommand(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    // A TypeError and its like are faults in code, where the stack is what helps.
    const plain = error instanceof Error && error.name === "Error" && !error.cause;
    console.error(plain ? `Error: ${error.message}` : error);
    process.exit(1);
  }
}
