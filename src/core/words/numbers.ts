export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** With its thousands set apart. */
export const figure = (count: number): string => count.toLocaleString('en');

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** With a real minus sign, and at most two decimals. */
export function signed(value: number): string {
  const size = Number(Math.abs(value).toFixed(2));
  return size === 0 ? '0' : `${value < 0 ? '−' : '+'}${size}`;
}

export const timeName = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as “red, blue, and green”. */
export const listName = (names: readonly string[]): string =>
  new Intl.ListFormat('en').format(names);
