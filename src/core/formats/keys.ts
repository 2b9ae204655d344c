/** Hebrew has an apostrophe where W is, and an input method gives no letter at all. */
const FOREIGN = /[^\p{Script=Latin}\p{ASCII}]|^('|Process)$/u;

/** The shortcut that a key stands for: its own letter, or on a non-Latin layout that of its place. */
export function shortcutOf({ key, code }: { key: string; code: string }): string {
  return (FOREIGN.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}
