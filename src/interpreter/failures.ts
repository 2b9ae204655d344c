import { DealerFailed } from '../core/dealers';
import { escapeControls } from '../core/formats';
import { CODE_LIMITS } from './limits';

/** What the code is called in a stack trace. */
export const FILE = 'dealer';

export const NO_FUNCTION =
  'It must export a function: export default function odds(hole, bias) { … }';

export const TOO_MUCH_WORK = `It took over ${CODE_LIMITS.steps.toLocaleString('en')} steps in one move. Is there an endless loop?`;

export const TOO_MUCH_MEMORY = `It ran out of memory. The limit is ${CODE_LIMITS.megabytes} MB, and a growing list can need three times its size.`;

export const NO_ASYNC = 'It must return its weights at once, so it cannot use async or await.';

const CURLY_QUOTES = 'It has curly quotes, as a word processor writes them. Use straight ones.';

const TOO_DEEP = 'Its calls went too deep. Does a function call itself without end?';

export const MAX_MESSAGE = 200;

function describe(thrown: unknown): string {
  // With no memory left for an error, QuickJS throws null.
  if (thrown === null || thrown === '') return `${TOO_MUCH_MEMORY} Or else it threw nothing.`;
  const { name, message } = Object(thrown) as Partial<Error>;
  if (typeof message !== 'string') return `It threw ${JSON.stringify(thrown)}.`;
  if (/^out of memory|^string too long/.test(message)) return TOO_MUCH_MEMORY;
  if (/^stack overflow|^Maximum call stack|^too much recursion/.test(message)) return TOO_DEEP;
  if (message.startsWith('could not load module')) return 'A dealer can import nothing.';
  return name === 'Error' ? message : `${name}: ${message}`;
}

/** What the code threw, as one plain line. */
export function failureOf(thrown: unknown, code: string): DealerFailed {
  const { name, stack } = Object(thrown) as Partial<Error>;
  const line = new RegExp(`[( ]${FILE}:(\\d+)`).exec(String(stack))?.[1];
  const isCurly =
    name === 'SyntaxError' &&
    /[“”‘’]/.test(code.split('\n')[Number(line) - 1]?.replace(/\/\/.*/, '') ?? '');
  const text = escapeControls(
    (isCurly ? CURLY_QUOTES : describe(thrown)).slice(0, MAX_MESSAGE).replace(/\s+/g, ' ').trim(),
  );
  return new DealerFailed(
    `${line ? `Line ${line}: ` : ''}${text}${/[.?!]$/.test(text) ? '' : '.'}`,
  );
}
