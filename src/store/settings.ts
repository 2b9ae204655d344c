import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { BOT_NAMES } from '../core/bots';
import { browserShelf } from './storage/browserShelf';
import { createSlot, type StoredFormat } from './storage/slot';

export const THEMES = ['system', 'light', 'dark'] as const;

/** Every key has a default, so settings that were stored before it existed still open. */
const schema = v.object({
  theme: v.optional(v.picklist(THEMES), 'system'),
  speed: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(10)), 1),
  idleHints: v.optional(v.boolean(), true),
  numbers: v.optional(v.boolean(), false),
  bot: v.optional(v.picklist(BOT_NAMES), 'sure'),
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
