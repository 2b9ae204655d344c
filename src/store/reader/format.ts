import * as v from 'valibot';
import type { StoredFormat } from '../../platform/storage/format';

export interface LastLog {
  /** The moves last read from recordings, as a log of moves. Empty if there are none. */
  readonly log: string;
}

export const readerFormat: StoredFormat<LastLog> = {
  name: 'reader',
  label: 'The moves read from your recordings',
  version: 1,
  schema: v.object({ log: v.string() }),
};
