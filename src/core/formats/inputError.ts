/** Input that we refuse. The message names the cause, and is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Someone's text, cut short and on one line, for use inside a message. */
export function quoted(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, ' ');
  return `“${line.length > 40 ? `${line.slice(0, 40)}…` : line}”`;
}

/** The result, or the refusal. Any other error is a bug, and is thrown. */
export function orRefusal<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
