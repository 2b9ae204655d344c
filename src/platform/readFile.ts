import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const readFile = async (file: File): Promise<string> =>
  legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
