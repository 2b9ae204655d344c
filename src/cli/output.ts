import { escapeControls } from '../core/formats';

/** Seeds and file names come from anywhere. In JSON, what `escapeControls` writes still means the same. */
export function print(text: string): void {
  process.stdout.write(`${text.split('\n').map(escapeControls).join('\n')}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`loaded-gems: ${escapeControls(text.trim().replace(/\s*\n\s*/g, ' '))}\n`);
}

/** Bad input: a one-line reason, and exit code 2 once the rest of the work is done. */
export function refuse(reason: string): void {
  warn(reason);
  process.exitCode = 2;
}

/** Columns of text, the first few aligned left and the rest right. */
export function table(rows: readonly (readonly string[])[], leftColumns = 1): string {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const pad = (text: string, i: number): string =>
    i < leftColumns ? text.padEnd(widths[i]) : text.padStart(widths[i]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export interface Progress {
  readonly step: (count: number) => void;
  readonly erase: () => void;
}

const BAR_WIDTH = 30;

/** A bar on standard error, if that is a terminal. */
export function progressBar(total: number): Progress {
  const write = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  let done = 0;
  let shown = -1;
  return {
    erase: () => void write(''),
    step(count) {
      done += count;
      const percent = Math.floor((100 * done) / total);
      if (percent === shown) return;
      shown = percent;
      const filled = '█'.repeat(Math.round((BAR_WIDTH * done) / total));
      write(`${filled.padEnd(BAR_WIDTH, '░')} ${percent}% of ${total}`);
    },
  };
}
