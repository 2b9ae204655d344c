import { takesBias } from '../dealers';
import { parseBoardUnder } from './anyBoard';
import { parseDealing, type DealingFields } from './dealing';
import { parseSetupAsItStands, type SetupFields } from './setup';

/** A sentence on those of these names that were given, if any was. */
export function notesOnIgnored(fields: object, names: readonly string[], why: string): string[] {
  const given = Object.entries(fields).filter(([name, value]) => value && names.includes(name));
  if (given.length === 0) return [];
  const list = new Intl.ListFormat('en').format(given.map(([name]) => name));
  return [`Ignoring ${list}: ${why}.`];
}

export function notesOnDealing(fields: DealingFields): string[] {
  const dealing = parseDealing(fields);
  const lost = !takesBias(dealing) && /[1-9]/.test(fields.bias ?? '');
  return lost ? notesOnIgnored(fields, ['bias'], `the ${dealing.dealer} dealer has none`) : [];
}

/** How a setup's board was read, and what it overrules. */
export function notesOnSetup(fields: SetupFields): string[] {
  if (!fields.board) return [];
  const { rules } = parseSetupAsItStands(fields, '');
  const notes: string[] = [];
  const colors = fields.colors ? rules.colors : undefined;
  parseBoardUnder(rules.ruleset, fields.board, colors, (note) => notes.push(note));
  const overruled = (['cols', 'rows'] as const).filter(
    (name) => Number(fields[name]) !== rules[name],
  );
  return [...notes, ...notesOnIgnored(fields, overruled, 'the board sets the size')];
}
