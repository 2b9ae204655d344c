import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createReadStream, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/formats';
import { refuse } from './output';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission denied.',
  EEXIST: 'This is a file, not a folder.',
};

function fileError(error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(CAUSES[code] ?? message);
}

/** Stops reading at the limit, so that an endless stream is refused too. */
async function readText(file: string, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw fileError(error);
  }
  if (size > maxBytes) throw new InputError(`The file is over the limit of ${maxBytes} bytes.`);
  return legacyHookDecode(Buffer.concat(chunks));
}

export const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

/** Handles each file in turn. A bad one is named, and does not stop the others. */
export async function forEachFile(
  files: readonly string[],
  maxBytes: number,
  handle: (text: string, file: string) => void | Promise<void>,
): Promise<void> {
  for (const file of files) {
    try {
      await handle(await readText(file, maxBytes), file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(`${nameOf(file)}: ${error.message}`);
    }
  }
}

export function writeInto(folder: string, name: string, text: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), text);
  } catch (error) {
    throw new InputError(`${folder}: ${fileError(error).message}`);
  }
}
