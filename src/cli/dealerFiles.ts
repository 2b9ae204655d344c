import { basename } from 'node:path';
import type { Dealing } from '../core/dealers';
import { InputError } from '../core/formats';
import { CODE_FILE_LIMIT, parseCode, withCode } from '../core/formats/dealerCode';
import { readText } from './files';

/** Each is read once, so that an edit does not change a run halfway. */
const read = new Map<string, Promise<string>>();

/** A dealing with its code, if it names a file. */
export async function withFile(dealing: Dealing): Promise<Dealing> {
  const { label: file } = dealing;
  if (!file) return dealing;
  const code = read.get(file) ?? readText(file, CODE_FILE_LIMIT.bytes).then(parseCode);
  read.set(file, code);
  try {
    return withCode(dealing, { name: basename(file), code: await code });
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message}`);
  }
}
