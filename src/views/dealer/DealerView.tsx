import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BadAddress } from '../../components/shell/ErrorScreen';
import { InputError, oneOf, orRefusal, quoted, readField, type Address } from '../../core/formats';
import { fileNameOf } from '../../core/formats/dealerCode';
import { useAnswer } from '../../platform/useAnswer';
import { dealerNamed, dealers, dealerWithCode } from '../../store/dealers/dealers';
import { unpackCode } from './sharing';
import { STARTER_NAMES, STARTERS } from './starters';
import { DealerEditor, type Opened } from './DealerEditor';

function openedAt(params: Address['params'], sent: string | null): Opened {
  const name = fileNameOf(params.name ?? '');
  const named = dealerNamed(name);
  // Code that was kept under another name is still the same dealer.
  const saved = sent === null || named?.code === sent ? named : dealerWithCode(sent);
  if (sent !== null && !saved) return { name, code: sent, source: 'sent' };
  if (params.name || sent !== null) {
    if (!saved) throw new InputError(`This browser has no dealer called ${quoted(name)}.`);
    return { ...saved, source: 'saved' };
  }
  const source = readField(params, 'from', oneOf(STARTER_NAMES)) ?? STARTER_NAMES[0];
  return { name: `my-${source}.js`, code: STARTERS[source], source };
}

export default function DealerView({ params }: Pick<Address, 'params'>): ReactNode {
  useStore(dealers);
  // The editor says what is wrong, and says it as the code changes.
  const packed = params.code;
  const unpacked = useAnswer(
    useCallback(
      async () => packed && unpackCode(packed).catch((refusal: InputError) => refusal),
      [packed],
    ),
  );
  const sent = packed ? unpacked : null;
  if (sent === undefined) return null;
  const opened = sent instanceof InputError ? sent : orRefusal(() => openedAt(params, sent));
  return opened instanceof InputError ? (
    <BadAddress reason={opened.message} path="dealer" />
  ) : (
    <DealerEditor {...opened} />
  );
}
