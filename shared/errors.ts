export type ErrorCode =
  /** Wrong usage, or an unreadable plan file. */
  | 'usage'
  /** A precondition is not met, and nothing was written. */
  | 'halted'
  | 'cancelled'
  | 'failed';

export interface ErrorInfo {
  code: ErrorCode;
  /** A sentence for a person: the path, the cause and the remedy. */
  message: string;
  /** The agents to choose from, when a folder holds several. */
  roots?: string[];
}

export class WinnowError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly roots?: string[],
  ) {
    super(message);
  }
}

export function errorInfo(error: unknown): ErrorInfo {
  if (error instanceof WinnowError) {
    return { code: error.code, message: error.message, ...(error.roots && { roots: error.roots }) };
  }
  return { code: 'failed', message: error instanceof Error ? error.message : String(error) };
}
