import type { Command } from 'commander';
import { DEALER_NAMES } from '../core/dealers';
import type { DealingFields, SetupFields } from '../core/formats';
import { warn } from './output';

export type SharedFlags = SetupFields & DealingFields & { readonly json?: boolean };

/** Values stay text here. They are checked by the parsers that also read links. */
export const withSharedFlags = (command: Command): Command =>
  command
    .option('--seed <text>', 'any short text (default: 1)')
    .option('--cols <n>', '5 to 10 (default: 8)')
    .option('--rows <n>', '5 to 10 (default: 8)')
    .option('--colors <n>', '4 to 7 (default: 6)')
    .option('--scoring <name>', 'cascade or flat (default: cascade)')
    .option('--ruleset <name>', 'classic or arcade (default: classic)')
    .option('--dealer <name>', `${DEALER_NAMES.join(', ')}, or your own FILE.js`)
    .option('--bias <n>', 'from -1 (against the player) to 1; alone, it means weighted')
    .option('--json', 'print one JSON object per line');

/** The last value of a flag stands, as it always has, but the others must not vanish unnoticed. */
export function warnOfRepeats(command: Command): void {
  const hint = command.name() === 'simulate' ? ' To compare values, join them with commas.' : '';
  for (const option of command.options) {
    let before: string | undefined;
    command.on(`option:${option.name()}`, (value?: string) => {
      if (before && before !== value)
        warn(`${option.long} ${before} is ignored, because ${option.long} is given again.${hint}`);
      before = value;
    });
  }
}
