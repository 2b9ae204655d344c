import * as v from 'valibot';
import { InputError, quoted } from '../../core/formats';
import { count, validate } from '../../core/formats/validate';
import { systemClock } from '../../platform/clock';
import { download, readFile } from '../../platform/files';
import { causeOf, decode, type StoredFormat } from '../../platform/storage/format';
import { readOverflow, type Items } from '../../platform/storage/items';
import { currentItems } from '../../platform/storage/storedStore';

const FORMAT = 'loaded-gems-data';
const VERSION = 1;

const MAX_DATA_BYTES = 20_000_000;

/** Every feature's stored formats, so that a new one is carried along by itself. */
const FORMATS = Object.values(
  import.meta.glob<Record<string, unknown>>('../*/format.ts', {
    eager: true,
  }),
)
  .flatMap((module) => Object.values(module))
  .filter((each): each is StoredFormat<unknown> =>
    v.is(v.object({ label: v.string(), version: v.number() }), each),
  );

export const isAside = (name: string): boolean => name.includes(':aside:');

/** Of an item, or of what was set aside from it. */
export const formatOf = (name: string): StoredFormat<unknown> | undefined =>
  FORMATS.find((each) => each.name === name.split(':')[0]);

const heading = v.object({ format: v.literal(FORMAT), version: count(1) });
const body = v.object({
  exported: v.pipe(v.string(), v.isoTimestamp()),
  data: v.record(v.string(), v.unknown()),
  unread: v.optional(v.record(v.string(), v.string()), {}),
});

/** What a text holds, if its format says, or else why it cannot be opened. */
export function inspect(
  format: StoredFormat<unknown>,
  text: string,
): { holds?: string; fault?: string } {
  try {
    const value = decode(format, text);
    return { holds: format.describe?.(value) };
  } catch (error) {
    return { fault: causeOf(error) };
  }
}

const headOf = (now: number): string =>
  `"format":"${FORMAT}","version":${VERSION},"exported":"${new Date(now).toISOString()}"`;

/** Data that this version cannot read goes along as text, for whoever can. */
export function makeDataFile(items: Items, now: number): string {
  const data: Record<string, unknown> = {};
  const unread: Record<string, string> = {};
  for (const [name, text] of items) {
    const format = formatOf(name);
    if (!text || format?.neverExported) continue;
    if (format && !isAside(name) && !inspect(format, text).fault) data[name] = JSON.parse(text);
    else if (format || isAside(name)) unread[name] = text;
  }
  return `{${headOf(now)},"data":${JSON.stringify(data)},"unread":${JSON.stringify(unread)}}\n`;
}

export async function exportData(): Promise<void> {
  // In a paused tab, the other one may have stored more since.
  await readOverflow();
  const now = systemClock.now();
  const day = new Date(now).toISOString().slice(0, 10);
  download(`loaded-gems-data-${day}.json`, 'application/json', makeDataFile(currentItems(), now));
}

/** One text as it is, in a file that imports once it is mended, or into a newer version. */
export function exportAside({ name }: StoredFormat<unknown>, text: string): void {
  const file = `{${headOf(systemClock.now())},"data":{"${name}":\n${text}\n}}\n`;
  download(`loaded-gems-${name}.json`, 'application/json', file);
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
  /** What the exporting app had set aside. It replaces nothing, and is set aside here too. */
  readonly unread: readonly Part[];
}

export async function readDataFile(file: File): Promise<DataFile> {
  if (file.size > MAX_DATA_BYTES)
    throw new InputError(`The file is over the limit of ${MAX_DATA_BYTES / 1e6} MB.`);
  return parseDataFile(await readFile(file));
}

/** All of it opens, or the file is refused. */
export function parseDataFile(text: string): DataFile {
  const file = jsonIn(text);
  if (!v.is(heading, file)) {
    const isReplay = text.includes('loaded-gems-replay');
    throw new InputError(
      isReplay
        ? 'This is a replay. Open it from Games, under More.'
        : 'This is not a file from “Export my data”.',
    );
  }
  if (Number(file.version) > VERSION) throw new InputError('The file needs a newer Loaded Gems.');
  const { exported, data, unread: texts } = validate(body, file);
  const parts = Object.entries(data).map(([name, value]) => partOf(name, JSON.stringify(value)));
  const unread = Object.entries(texts).flatMap(([name, text]): Part[] => {
    const format = formatOf(name);
    return format && !format.neverExported
      ? [{ name: format.name, label: format.label, text }]
      : [];
  });
  if (parts.length + unread.length === 0) throw new InputError('The file holds no data.');
  return { exported: Date.parse(exported), parts, unread };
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
  const format = formatOf(name);
  if (format?.name !== name || format.neverExported)
    throw new InputError(`The file holds ${quoted(name)}, which needs a newer Loaded Gems.`);
  const { holds, fault } = inspect(format, text);
  if (fault)
    throw new InputError(`${format.label} in this file cannot be opened: the data ${fault}.`);
  return { name, label: format.label, text, holds };
}
