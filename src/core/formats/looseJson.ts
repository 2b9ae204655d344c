import { parse, type ParseError } from 'jsonc-parser';

const GRAMMAR = { allowTrailingComma: true, disallowComments: true };
const KEY = /"\w+"\s*:\s*(true|false|null)?/gi;

/**
 * JSON as people pass it on, with curly quotes or capitals, or undefined if it is damaged. The
 * parser lets trailing commas pass but never guesses, so damage cannot turn into other data.
 */
export function parseLooseJson(json: string): unknown {
  for (const candidate of [json, json.replace(/[“”]/g, '"').replace(/[\u00a0\u200b]/g, ' ')]) {
    try {
      const errors: ParseError[] = [];
      const data: unknown = parse(
        candidate.replace(KEY, (key) => key.toLowerCase()),
        errors,
        GRAMMAR,
      );
      if (errors.length === 0) return data;
    } catch {
      // Brackets are nested deeper than the stack.
    }
  }
  return undefined;
}
