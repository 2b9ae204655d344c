import * as v from 'valibot';
import { InputError, quoted } from '../../core/formats';
import { count, validate } from '../../core/formats/validate';
import { causeOf, decode, type StoredFormat } from '../../platform/storage/format';
import type { Items } from '../../platform/storage/items';

const FORMAT = 'loaded-gems-data';
const VERSION = 1;

/** Twice what a browser lets a site store. */
export const MAX_DATA_BYTES = 20_000_000;

/** Every feature's stored formats, so that a new one is carried along by itself. */
const FORMATS = Object.values(
  import.meta.glob<Record<string, unknown>>('../*/format.ts', {
    eager: true,
  }),
)
  .flatMap((module) => Object.values(module))
  .filter((each): each is StoredFormat<unknown> =>
    v.is(v.object({ label: v.string(), version: v.number() }), each),
  )
  .filter(({ neverExported }) => !neverExported);

const heading = v.object({ format: v.literal(FORMAT), version: count(1) });
const body = v.object({
  exported: v.pipe(v.string(), v.isoTimestamp()),
  data: v.record(v.string(), v.unknown()),
});

function readable(format: StoredFormat<unknown>, text: string | null | undefined): text is string {
  try {
    decode(format, text ?? '');
    return true;
  } catch {
    return false;
  }
}

/** Data that this version cannot read goes along as text, for whoever can. */
export function makeDataFile(items: Items, now: number): string {
  const data: Record<string, unknown> = {};
  const unread: Record<string, string> = {};
  for (const [name, text] of items) {
    const format = FORMATS.find((each) => each.name === name);
    if (format && readable(format, text)) data[name] = JSON.parse(text);
    else if (text && (format || name.includes(':aside:'))) unread[name] = text;
  }
  return `${JSON.stringify({ format: FORMAT, version: VERSION, exported: new Date(now).toISOString(), data, unread })}\n`;
}

export interface Part {
  readonly name: string;
  readonly label: string;
  readonly text: string;
  readonly holds?: string;
}

export interface DataFile {
  readonly exported: number;
  readonly parts: readonly Part[];
}

export const describePart = (name: string, text: string | null | undefined): string | undefined => {
  const format = FORMATS.find((each) => each.name === name);
  return format && readable(format, text) ? format.describe?.(decode(format, text)) : undefined;
};

/** All of it opens, or the file is refused. */
export function parseDataFile(text: string): DataFile {
  const file = jsonIn(text);
  if (!v.is(heading, file)) {
    const isReplay = text.includes('loaded-gems-replay');
    throw new InputError(
      isReplay
        ? 'This is a replay. Open it from Games, in the menu.'
        : 'This is not a file from “Export my data”.',
    );
  }
  if (Number(file.version) > VERSION) throw new InputError('The file needs a newer Loaded Gems.');
  const { exported, data } = validate(body, file);
  const parts = Object.entries(data).map(([name, value]) => partOf(name, JSON.stringify(value)));
  if (parts.length === 0) throw new InputError('The file holds no data.');
  return { exported: Date.parse(exported), parts };
}

/** Nothing is repaired here: a guess could put wrong progress in the place of right progress. */
function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.search(/\{\s*"/), text.lastIndexOf('}') + 1));
  } catch {
    if (text.includes(FORMAT)) throw new InputError('The file is cut short or damaged.');
    return undefined;
  }
}

function partOf(name: string, text: string): Part {
  const format = FORMATS.find((each) => each.name === name);
  if (!format)
    throw new InputError(`The file holds ${quoted(name)}, which needs a newer Loaded Gems.`);
  try {
    const value = decode(format, text);
    return { name, label: format.label, text, holds: format.describe?.(value) };
  } catch (error) {
    throw new InputError(
      `${format.label} in this file cannot be opened: the data ${causeOf(error)}.`,
    );
  }
}
