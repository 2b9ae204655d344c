import { existsSync } from 'node:fs';
import { InputError } from '../core/formats';
import { listOf } from '../core/lab/experiment';
import type { Level } from '../core/levels';
import { levelFileWarnings, parseLevelFile, SET_LIMITS } from '../core/levels/file';
import { nameOf, readText } from './files';
import { warn } from './output';

/** The ids that a word stands for, if it is made of built-in names. A file of that name needs `./`. */
export function idsIn(word: string): readonly string[] | undefined {
  const ids = listOf('level', word);
  return ids.every((id) => /^(arcade-)?\d+$/i.test(id)) ? ids : undefined;
}

/** Reads the files in a `--level` list, and puts a word for each of their levels in their place. */
export async function readLevelFiles(
  list: string,
): Promise<{ level: string; read: Map<string, Level> }> {
  const read = new Map<string, Level>();
  const words: string[] = [];
  for (const item of existsSync(list) ? [list] : list.split(',')) {
    const isFile = !idsIn(item) && (/[./\\]|^-$/.test(item) || existsSync(item));
    if (!isFile) words.push(item);
    for (const level of isFile ? await levelsIn(item) : []) {
      const word = `read:${read.size}`;
      read.set(word, level);
      words.push(word);
    }
  }
  return { level: words.join(), read };
}

/** The levels of a file, with a warning for each key that was not read. */
export function parseAndWarn(text: string, file: string): Level[] {
  const levels = parseLevelFile(text);
  for (const warning of levelFileWarnings(text)) warn(`${nameOf(file)}: ${warning}`);
  return levels;
}

async function levelsIn(file: string): Promise<Level[]> {
  try {
    return parseAndWarn(await readText(file, SET_LIMITS.bytes), file);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${nameOf(file)}: ${error.message}`) : error;
  }
}
