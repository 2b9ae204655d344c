/** The files that really run, read when the app is built, so that what is shown cannot drift. */
const FILES = import.meta.glob<string>(
  ['../../../core/{engine,dealers,arcade}/*.ts', '!**/*.test.ts'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

const textOf = (file: string): string => FILES[`../../../core/${file}.ts`].replaceAll('\r', '');

/** Top-level declarations of a file in `core`, each with the comment above it. */
export function declarations(file: string, ...names: string[]): string {
  const found = names.map((name) => {
    const comment = '(/\\*\\*((?!\\*/)[^])*\\*/\\n)?';
    const pattern = `^${comment}(export )?(function|const|interface) ${name}\\b[^]*?^}.*$`;
    const match = new RegExp(pattern, 'm').exec(textOf(file));
    if (!match) throw new Error(`${file} does not declare ${name}.`);
    return match[0];
  });
  return found.join('\n\n');
}

export const wholeFile = (file: string): string =>
  textOf(file)
    .replace(/^import [^]*?;\n/gm, '')
    .trim();

/**
 * The lines of the statements that start with these words. Each must be there exactly once, so an
 * edit to the source either carries its light along or fails the tests.
 */
export function linesStarting(code: string, ...starts: string[]): number[] {
  const lines = code.split('\n');
  const indentOf = (row: number): number => lines[row].search(/\S|$/);
  return starts.flatMap((start) => {
    const rows = lines.flatMap((line, row) => (line.trimStart().startsWith(start) ? [row] : []));
    if (rows.length !== 1) throw new Error(`${rows.length} lines start with “${start}”.`);
    const indent = indentOf(rows[0]);
    const goesOn = (row: number): boolean =>
      lines[row] === '' ||
      indentOf(row) > indent ||
      (indentOf(row) === indent && /^\s*[)\]}]/.test(lines[row]));
    for (let row = rows[0] + 1; row < lines.length && goesOn(row); row++) rows.push(row);
    return rows;
  });
}
