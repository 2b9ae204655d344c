/** The part of an address after the `#`: `#/play?seed=7`. */
export interface Address {
  readonly path: string;
  readonly params: Readonly<Partial<Record<string, string>>>;
}

export function parseAddress(hash: string): Address {
  const [, path, query] = /^#?\/*([^?]*)\??(.*)$/s.exec(hash) ?? ['', '', ''];
  const pairs = [...new URLSearchParams(query)];
  return {
    path: path.replace(/\/+$/, '').toLowerCase(),
    params: Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value])),
  };
}

export function makeAddress({ path, params }: Address): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value) query.set(name, value);
  // A slash is safe after the `#`, and keeps a board readable.
  const text = query.toString().replaceAll('%2F', '/');
  // Chat apps drop the punctuation that ends a link.
  const whole = text.replace(/[-_.*+/]$/, (last) =>
    last === '+' ? '%20' : `%${last.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `#/${path}${whole && `?${whole}`}`;
}

/** Play and Explain can stand alone, in a frame on another site. */
export const canEmbed = ({ path }: Address): boolean => ['', 'play', 'explain'].includes(path);

export const asksToEmbed = (address: Address): boolean =>
  canEmbed(address) && address.params.embed?.trim().toLowerCase() === 'yes';

export const embedded = ({ path, params }: Address): Address => ({
  path,
  params: { ...params, embed: 'yes' },
});
