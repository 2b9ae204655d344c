import { InputError } from '../formats';
import { parseLooseJson } from '../formats/looseJson';

/** A replay's JSON, also with words around it. */
export function replayJsonIn(text: string): unknown {
  const start = text.search(/\{[\s\u200b]*["“]/);
  if (start < 0) throw new InputError('This is not a Loaded Gems replay.');
  const data = parseLooseJson(text.slice(start, Math.max(start, text.lastIndexOf('}')) + 1));
  if (data === undefined) throw new InputError(describeBreak(text.slice(start)));
  return data;
}

const WHOLE_MOVE = /"dealt"\s*:\s*\[[^[\]{}]*\]\s*(,[^{}]{0,99}\{[^{}]*\}\s*)?\}/gi;

function describeBreak(json: string): string {
  const balanced = json.split('{').length <= json.split('}').length;
  if (balanced) return 'The replay is damaged: it is not valid JSON.';
  const whole = json.match(WHOLE_MOVE)?.length ?? 0;
  return `The replay is cut short: it breaks off at move ${whole + 1}.`;
}
