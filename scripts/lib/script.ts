/** A problem that the person can fix; its message says how, so no stack trace is shown. */
export class SetupError extends Error {}

/** Runs a script's body with its arguments, and exits with the code that it returns. */
export async function runScript(body: (args: string[]) => Promise<number> | number): Promise<void> {
  try {
    process.exitCode = await body(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : error);
    process.exitCode = 1;
  }
}
