import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { browserShelf } from './storage/browserShelf';
import { createSlot, type StoredFormat } from './storage/slot';

/** Every key has a default, so settings that were stored before it existed still open. */
const schema = v.object({
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
});

export type Settings = v.InferOutput<typeof schema>;

export const settingsFormat: StoredFormat<Settings> = {
  name: 'settings',
  label: 'Your settings',
  version: 1,
  read: (data) => v.parse(schema, data),
  write: (settings) => settings,
};

const slot = createSlot(browserShelf, settingsFormat);

export const settings = createStore<Settings>(() => slot.load() ?? v.parse(schema, {}));

settings.subscribe(slot.save);
