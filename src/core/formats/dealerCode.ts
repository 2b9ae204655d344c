import { below, randomStream } from '../engine';
import { InputError } from './inputError';

/** In characters. */
export const MAX_CODE_LENGTH = 20_000;

/** How much of a name a replay has room for, beside its stamp. */
const NAME_IN_LABEL = 48;

/** A dealer of one's own. */
export interface DealerFile {
  /** It ends in `.js`. */
  readonly name: string;
  readonly code: string;
}

export const CODE_TOO_LONG = `A dealer may have at most ${MAX_CODE_LENGTH.toLocaleString('en')} characters.`;

/** The same code, however an editor ended its lines. */
export function parseCode(text: string): string {
  const code = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (code.length > MAX_CODE_LENGTH) throw new InputError(CODE_TOO_LONG);
  return code;
}

/** No encoding takes more for that many characters. */
export const CODE_FILE_LIMIT = {
  bytes: 4 * MAX_CODE_LENGTH,
  refusal: () => new InputError(CODE_TOO_LONG),
};

/** Any text as a name that is at home in a list, a link, a folder and a shell. */
export function fileNameOf(text: string): string {
  const words = text
    .normalize()
    .toLowerCase()
    .replace(/\.m?js\s*$/, '')
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  return `${/^.{0,19}[^-]/u.exec(words?.join('-') ?? '')?.[0] ?? 'dealer'}.js`;
}

/** Tells one version of a dealer from the next, so that a record never claims the wrong code. */
export function labelOf({ name, code }: DealerFile): string {
  const stamp = below(16 ** 6, randomStream(code, 'dealer'));
  return `${name.slice(-NAME_IN_LABEL)} #${stamp.toString(16).padStart(6, '0')}`;
}
