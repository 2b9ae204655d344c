import * as v from 'valibot';
import { PLAIN_BOT_NAMES } from '../../core/bots';
import type { StoredFormat } from '../../platform/storage/format';

export const THEMES = ['system', 'light', 'dark'] as const;

/** Every key has a default, so settings that were stored before it existed still open. */
const schema = v.object({
  theme: v.optional(v.picklist(THEMES), 'system'),
  speed: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(10)), 1),
  idleHints: v.optional(v.boolean(), true),
  numbers: v.optional(v.boolean(), false),
  showSteered: v.optional(v.boolean(), true),
  /** Whether the player has met the slider, and so needs no tip that points to it. */
  metSlider: v.optional(v.boolean(), false),
  /** The specials and blockers that have been explained. */
  met: v.optional(v.array(v.string()), []),
  /** Where the last move was made, which is what the bare address opens. */
  lastPlayed: v.optional(v.picklist(['play', 'levels']), 'play'),
  sound: v.optional(v.boolean(), true),
  shortcuts: v.optional(v.boolean(), true),
  bot: v.optional(v.picklist(PLAIN_BOT_NAMES), 'sure'),
});

export type Settings = v.InferOutput<typeof schema>;

export const DEFAULT_SETTINGS: Settings = v.parse(schema, {});

export const settingsFormat: StoredFormat<Settings> = {
  name: 'settings',
  label: 'Your settings',
  version: 1,
  schema,
};
