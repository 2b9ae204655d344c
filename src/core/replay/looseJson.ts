import { parse, type ParseError } from 'jsonc-parser';
import { InputError } from '../formats';

const GRAMMAR = { allowTrailingComma: true, disallowComments: true };
const KEY = /"\w+"\s*:\s*(true|false|null)?/gi;

/**
 * A replay's JSON as people pass it on: with words around it, curly quotes or capitals. The parser
 * lets trailing commas pass but never guesses, so damage cannot turn into another game.
 */
export function parseLooseJson(text: string): unknown {
  const start = text.search(/\{[\s\u200b]*["“]/);
  if (start < 0) throw new InputError('This is not a Loaded Gems replay.');
  const json = text.slice(start, Math.max(start, text.lastIndexOf('}')) + 1);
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
  throw new InputError(describeBreak(text.slice(start)));
}

const WHOLE_MOVE = /"dealt"\s*:\s*\[[^[\]{}]*\]\s*(,[^{}]{0,99}\{[^{}]*\}\s*)?\}/gi;

function describeBreak(json: string): string {
  const balanced = json.split('{').length <= json.split('}').length;
  if (balanced) return 'The replay is damaged: it is not valid JSON.';
  const whole = json.match(WHOLE_MOVE)?.length ?? 0;
  return `The replay is cut short: it breaks off at move ${whole + 1}.`;
}
