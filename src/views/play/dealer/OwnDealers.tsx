import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { OwnDealerPicker } from '../../../components/dealer/DealerPicker';
import { NavButton } from '../../../components/ui/Button';
import { makeAddress } from '../../../core/formats';
import { goTo } from '../../../platform/navigation';
import { dealers, isTrusted } from '../../../store/dealers/dealers';

interface Props {
  readonly chosen?: string;
  readonly onChange: (name: string) => void;
}

/** The saved dealers in the list. Picking one that may not run yet shows its code. */
export default function OwnDealers({ onChange, ...props }: Props): ReactNode {
  const listed = useStore(dealers).files.map(({ name, code }) => ({
    name,
    trusted: isTrusted(code),
  }));
  const find = (name?: string): (typeof listed)[number] | undefined =>
    listed.find((each) => each.name === name);
  if (listed.length === 0) return null;
  const { name } = find(props.chosen) ?? listed[0];
  return (
    <>
      <OwnDealerPicker
        {...props}
        dealers={listed}
        onChange={(picked) =>
          find(picked)?.trusted ? onChange(picked) : goTo('dealer', { name: picked })
        }
      />
      <NavButton
        icon="edit"
        href={makeAddress({ path: 'dealer', params: { name } })}
      >{`Edit ${name}`}</NavButton>
    </>
  );
}
