import type { ReactNode } from 'react';
import { NavButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import type { Finding } from '../../core/lab/report';
import { crossing } from '../../core/lab/sweep';
import { percent, plural, signed } from '../../core/words';
import { levelAddress } from './levelAddress';
import { linesOf, settingName } from './names';

interface Props {
  readonly findings: readonly Finding[];
  readonly axis: string;
  readonly target: number;
}

const PHRASES: Record<string, (value: number) => string> = {
  bias: (bias) => `at a bias of about ${signed(bias)}`,
  moves: (moves) => `with about ${plural(moves, 'move')}`,
  goal: (points) => `with a goal of about ${points} points`,
};

/** For each line of the chart, the setting at which the bot wins as often as the designer wants. */
export function ReadOff({ findings, axis, target }: Props): ReactNode {
  const items = [...linesOf(findings, axis)].map(([name, line]): Item => {
    const [{ scenario }] = line;
    const title = name || settingName(scenario, ['bot']);
    const value = crossing(line, axis, target);
    if (value === undefined)
      return { title, note: `Its win rate does not cross ${percent(target)} in this range.` };
    return {
      title,
      note: `Wins ${percent(target)} ${PHRASES[axis](value)}.`,
      end: (
        <NavButton href={levelAddress(scenario, { [axis]: String(value) })}>
          Play that level
        </NavButton>
      ),
    };
  });
  return <ItemList label="Read off the chart" items={items} />;
}
