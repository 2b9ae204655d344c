import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const readFile = async (file: File): Promise<string> =>
  legacyHookDecode(new Uint8Array(await file.arrayBuffer()));

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
