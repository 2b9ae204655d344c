import { dealerNameOf, FAIR, ownDealing, type Dealing } from '../../core/dealers';
import { InputError, isDealerFile, withoutStamp } from '../../core/formats';
import { fileNameOf, type DealerFile } from '../../core/formats/dealerCode';
import { storedStore } from '../../platform/storage/storedStore';
import { dealersFormat, MAX_DEALERS, trustFormat } from './format';

/** The very texts that the reader wrote or agreed to run, in this browser. */
export const trust = storedStore(trustFormat, () => ({ codes: [] }));

export const isTrusted = (code: string): boolean => trust.getState().codes.includes(code);

/** The dealers of the reader's own. */
export const dealers = storedStore(dealersFormat, () => ({ files: [] }));

export const dealerNamed = (name: string): DealerFile | undefined =>
  isDealerFile(name)
    ? dealers.getState().files.find((file) => file.name === fileNameOf(name))
    : undefined;

export const dealerWithCode = (code: string): DealerFile | undefined =>
  dealers.getState().files.find((file) => file.code === code);

/** A record's dealer as one to play on with: today's version of it, or a fair one. */
export function adopt(dealing: Dealing): Dealing {
  const file = dealerNamed(withoutStamp(dealerNameOf(dealing)));
  return file ? ownDealing(file.name, dealing.bias) : FAIR;
}

export const NO_ROOM = `There is room for ${MAX_DEALERS} dealers. Delete one to keep another.`;

/** Trust in a text ends with the last dealer that has it. */
export function setFiles(files: readonly DealerFile[], vouchedFor?: string): void {
  const codes = files.map(({ code }) => code);
  trust.setState({ codes: codes.filter((code) => code === vouchedFor || isTrusted(code)) });
  dealers.setState({ files });
}

/** Keeps code under a name that is free, and gives that name. */
export function addDealer({ name: wanted, code }: DealerFile, isVouchedFor = true): string {
  const { files } = dealers.getState();
  if (files.length >= MAX_DEALERS) throw new InputError(NO_ROOM);
  let name = fileNameOf(wanted);
  const stem = [...name.slice(0, -'.js'.length)].slice(0, 17).join('');
  for (let copy = 2; dealerNamed(name); copy++) name = fileNameOf(`${stem}-${copy}`);
  setFiles([...files, { name, code }], isVouchedFor ? code : undefined);
  return name;
}

/** Sets a dealer's code, which the reader thereby vouches for. */
export const writeDealer = ({ name, code }: DealerFile): void =>
  setFiles(
    dealers.getState().files.map((file) => (file.name === name ? { name, code } : file)),
    code,
  );
