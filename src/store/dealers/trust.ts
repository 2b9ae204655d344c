import * as v from 'valibot';
import type { StoredFormat } from '../../platform/storage/format';
import { storedStore } from '../../platform/storage/storedStore';

/** This file is no `format.ts`, so no export carries it and no import can set it. */
export const trustFormat: StoredFormat<{ readonly codes: readonly string[] }> = {
  name: 'trust',
  label: 'Which dealers may run',
  version: 1,
  schema: v.object({ codes: v.array(v.string()) }),
};

/** The very texts that the reader wrote or agreed to run, in this browser. */
export const trust = storedStore(trustFormat, () => ({ codes: [] }));

export const isTrusted = (code: string): boolean => trust.getState().codes.includes(code);
