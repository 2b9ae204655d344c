import * as v from 'valibot';
import type { StoredFormat } from '../../platform/storage/format';

const schema = v.object({
  /** What the last import replaced, by name. After an undo, what the undo replaced. */
  items: v.record(v.string(), v.nullable(v.string())),
  undone: v.boolean(),
});

export type Replaced = v.InferOutput<typeof schema>;

export const replacedFormat: StoredFormat<Replaced> = {
  name: 'replaced',
  label: 'What your last import replaced',
  version: 1,
  neverExported: true,
  schema,
};
