import * as v from 'valibot';
import { fileNameOf, MAX_CODE_LENGTH, type DealerFile } from '../../core/formats/dealerCode';
import { plural } from '../../core/words';
import type { StoredFormat } from '../../platform/storage/format';

export const MAX_DEALERS = 20;

const file = v.object({
  name: v.pipe(v.string(), v.transform(fileNameOf)),
  code: v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH)),
});

export const dealersFormat: StoredFormat<{ readonly files: readonly DealerFile[] }> = {
  name: 'dealers',
  label: 'Your dealers',
  version: 1,
  schema: v.object({
    files: v.pipe(
      v.array(file),
      v.maxLength(MAX_DEALERS),
      v.check((files) => new Set(files.map(({ name }) => name)).size === files.length),
    ),
  }),
  describe: ({ files }) => plural(files.length, 'dealer'),
};

export const trustFormat: StoredFormat<{ readonly codes: readonly string[] }> = {
  name: 'trust',
  label: 'Which dealers may run',
  version: 1,
  // Or else a file could make its own code run.
  neverExported: true,
  schema: v.object({ codes: v.array(v.string()) }),
};
