import type { ReactNode } from 'react';
import { RadioList } from '../ui/RadioList';

interface Props {
  readonly dealers: readonly { readonly name: string; readonly trusted: boolean }[];
  readonly chosen?: string;
  readonly onChange: (name: string) => void;
  readonly forecast?: string;
}

export function OwnDealerPicker({ dealers, chosen = '', onChange, forecast }: Props): ReactNode {
  const options = dealers.map(({ name, trusted }) => ({
    value: name,
    title: name,
    blurb: trusted ? '' : 'Imported. Read it before it runs.',
  }));
  return (
    <RadioList
      label="Your own"
      groups={[{ heading: 'Your own', options }]}
      value={chosen}
      onChange={onChange}
      detail={forecast}
    />
  );
}
