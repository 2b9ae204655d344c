import type { ReactNode } from 'react';
import { NavButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import type { Finding } from '../../core/lab/report';
import { capitalized } from '../../core/words';
import { linesOf, settingName } from './names';
import type { Reading } from './readings';

interface Props {
  readonly findings: readonly Finding[];
  readonly axis: string;
  readonly readings?: ReadonlyMap<string, Reading>;
}

/** For each line of the chart, the setting at which the bot wins as often as the designer wants. */
export function ReadOff({ findings, axis, readings }: Props): ReactNode {
  const items = [...linesOf(findings, axis)].map(([name, [{ scenario }]]): Item => {
    const { text = 'Counting the moves that it needs…', address } = readings?.get(name) ?? {};
    return {
      title: capitalized(name || settingName(scenario, ['bot'])),
      note: text,
      end: address && <NavButton href={address}>Play it</NavButton>,
    };
  });
  return <ItemList label="Read off" items={items} />;
}
