import { dealerNameOf, FAIR, ownDealing } from '../../core/dealers';
import { InputError, quoted } from '../../core/formats';
import { fileNameOf } from '../../core/formats/dealerCode';
import { offerUndo } from '../../platform/undoDelete';
import { freePlay } from '../freePlay/freePlay';
import { addDealer, dealerNamed, dealers, isTrusted, setFiles } from './dealers';

/** Free play never goes on naming a dealer that is gone. */
function replaceInFreePlay(name: string, successor?: string): void {
  const { dealing } = freePlay.getState();
  if (dealerNameOf(dealing) === name)
    freePlay.setState({ dealing: successor ? ownDealing(successor, dealing.bias) : FAIR });
}

export function renameDealer(old: string, wanted: string): string {
  const name = fileNameOf(wanted);
  if (name !== old && dealerNamed(name)) throw new InputError(`You already have ${quoted(name)}.`);
  setFiles(dealers.getState().files.map((file) => (file.name === old ? { ...file, name } : file)));
  replaceInFreePlay(old, name);
  return name;
}

export function deleteDealer(name: string): void {
  const deleted = dealerNamed(name);
  if (!deleted) return;
  const wasTrusted = isTrusted(deleted.code);
  setFiles(dealers.getState().files.filter((file) => file !== deleted));
  replaceInFreePlay(name);
  offerUndo(quoted(name), () => addDealer(deleted, wasTrusted));
}
