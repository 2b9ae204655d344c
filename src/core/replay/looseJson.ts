import { InputError } from '../formats';

/** A string (with its colon, if it is a key), a comma before a closing bracket, or a bare word. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?(\s*:)?|,(?=\s*[}\]])|[a-z]+/gi;

function tidied(json: string): string {
  return json.replace(TOKEN, (token, colon?: string) => {
    if (token === ',') return '';
    return colon || !token.startsWith('"') ? token.toLowerCase() : token;
  });
}

/** A replay's JSON as people pass it on: with words around it, curly quotes or capitals. */
export function parseLooseJson(text: string): unknown {
  const start = text.search(/\{\s*["“]/);
  if (start < 0) throw new InputError('This is not a Loaded Gems replay.');
  const json = text.slice(start, Math.max(start, text.lastIndexOf('}')) + 1);
  for (const candidate of [json, json.replace(/[“”]/g, '"').replace(/[\u00a0\u200b]/g, ' ')]) {
    try {
      return JSON.parse(tidied(candidate));
    } catch {
      // The next candidate may do.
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
