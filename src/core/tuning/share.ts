import * as v from 'valibot';
import type { Reader } from '../formats';

const EXPECTED = 'a share above 0 and up to 1, such as 0.6 or 60%';

/** `0.6` or `60%`. A bare 60 can only be a percentage. */
export const winShare: Reader<number> = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^(\d+([.,]\d*)?|[.,]\d+)\s?%?$/, EXPECTED),
  v.transform((text) => {
    const digits = text.replace(',', '.').replace(/\s?%/, '');
    // Dividing by 100 would round differently from counting games.
    return Number(text.endsWith('%') || Number(digits) >= 2 ? `${digits}e-2` : digits);
  }),
  v.check((share) => share > 0 && share <= 1, EXPECTED),
);
