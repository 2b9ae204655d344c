import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createReadStream, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../core/formats';
import { refuse } from './output';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission denied.',
  ENOSPC: 'The disk is full.',
  ENOTDIR: 'A part of the path is a file, not a folder.',
  EEXIST: 'This is a file, not a folder.',
};

export function fileError(error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(CAUSES[code] ?? message);
}

/** Stops reading at the limit, so that an endless stream is refused too. */
export async function readText(file: string, maxBytes: number): Promise<string> {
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

export const JSON_FILE = /^[^.].*\.json$/i;

export const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

/**
 * Handles each file in turn. A bad one is named, and does not stop the others. With `inFolder`, a
 * folder stands for the files in it that match.
 */
export async function forEachFile(
  files: readonly string[],
  maxBytes: number,
  handle: (text: string, file: string) => void | Promise<void>,
  inFolder?: RegExp,
): Promise<void> {
  for (const file of files.flatMap((each) => filesOf(each, inFolder))) {
    try {
      await handle(await readText(file, maxBytes), file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(`${nameOf(file)}: ${error.message}`);
    }
  }
}

/** The names in a folder that match, in the order of their numbers. */
export const namesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);

/** The files that an argument stands for. Windows shells leave a wildcard for the command. */
function filesOf(argument: string, inFolder?: RegExp): string[] {
  if (argument === '-') return [argument];
  try {
    const found = statSync(argument, { throwIfNoEntry: false });
    const wild = !found && /[*?]/.test(basename(argument));
    const wanted = wild ? wildcard(basename(argument)) : found?.isDirectory() && inFolder;
    if (!wanted) return [argument];
    const folder = wild ? dirname(argument) : argument;
    const names = namesIn(folder, wanted);
    if (names.length === 0)
      refuse(`${argument}: ${wild ? 'No file matches.' : 'The folder holds no .json file.'}`);
    return names.map((name) => join(folder, name));
  } catch {
    // Reading it names the cause.
    return [argument];
  }
}

const wildcard = (name: string): RegExp =>
  new RegExp(
    `^(?!\\.)${name
      .replace(/[^\w*?]/g, '\\$&')
      .replaceAll('?', '.')
      .replace(/\*+/g, '.*')}$`,
    'i',
  );
