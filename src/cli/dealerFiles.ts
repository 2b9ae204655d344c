import { basename } from 'node:path';
import type { Dealing } from '../core/dealers';
import { InputError } from '../core/formats';
import { CODE_FILE_LIMIT, parseCode } from '../core/formats/dealerCode';
import { readText } from './files';

/** Each is read once, so that an edit does not change a run halfway. */
const read = new Map<string, Promise<string>>();

/** A dealing with its code, if it names a file. */
export async function withFile(dealing: Dealing): Promise<Dealing> {
  if (dealing.dealer !== 'own') return dealing;
  const file = dealing.name;
  const code = read.get(file) ?? readText(file, CODE_FILE_LIMIT.bytes).then(parseCode);
  read.set(file, code);
  try {
    return { ...dealing, name: basename(file), code: await code };
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message}`);
  }
}
