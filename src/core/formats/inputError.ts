/** Input that we refuse. The message names the cause, and is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Someone's text, with whatever would steer a terminal or reverse a line spelled out. */
export const escapeControls = (text: string): string =>
  text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Someone's text, cut short and on one line, for use inside a message. */
export function quoted(text: string): string {
  const line = escapeControls(text.replace(/[\t\r\n]+/g, ' '));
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
