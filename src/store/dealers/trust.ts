import { storedStore } from '../../platform/storage/storedStore';
import { trustFormat } from './format';

/** The very texts that the reader wrote or agreed to run, in this browser. */
export const trust = storedStore(trustFormat, () => ({ codes: [] }));

export const isTrusted = (code: string): boolean => trust.getState().codes.includes(code);
