import { InputError } from '../../core/formats';
import { CODE_FILE_LIMIT, fileNameOf, parseCode } from '../../core/formats/dealerCode';
import type { DealerFile } from '../../core/formats/dealerCode';
import { packText, unpackText } from '../../core/formats/packing';
import { copyAddress } from '../../platform/clipboard';
import { goTo } from '../../platform/navigation';
import { readFile } from '../../platform/files';

export function shareDealer({ name, code }: DealerFile): void {
  const address = packText(code).then((packed) => ({
    path: 'dealer',
    params: { name, code: packed },
  }));
  copyAddress(address, 'Link copied. It holds the code.');
}

export const unpackCode = async (packed: string): Promise<string> =>
  parseCode(new TextDecoder().decode(await unpackText(packed, CODE_FILE_LIMIT)));

/** A file opens as a link would: shown, and not run. */
export async function openDealerFile(file: File): Promise<void> {
  if (file.size > CODE_FILE_LIMIT.bytes) throw CODE_FILE_LIMIT.refusal();
  const code = parseCode(await readFile(file));
  if (code.includes('\0')) throw new InputError('This is not a text file.');
  goTo('dealer', { name: fileNameOf(file.name), code: await packText(code) });
}
