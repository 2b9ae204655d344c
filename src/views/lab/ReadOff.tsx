import { useCallback, useMemo, type ReactNode } from 'react';
import { NavButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import type { Finding } from '../../core/lab/report';
import { capitalized } from '../../core/words';
import { useAnswer } from '../../platform/useAnswer';
import { tuneMoves } from '../../store/lab/readOff';
import { linesOf, settingName } from './names';
import { readMoves, readNearest, type Reading } from './readings';

interface Props {
  readonly findings: readonly Finding[];
  readonly axis: string;
  readonly target: number;
}

/** For each line of the chart, the setting at which the bot wins as often as the designer wants. */
export function ReadOff({ findings, axis, target }: Props): ReactNode {
  const lines = useMemo(() => [...linesOf(findings, axis)], [findings, axis]);
  const readings = useAnswer(
    useCallback(
      async (signal: AbortSignal, show: (soFar: Reading[]) => void) => {
        if (axis !== 'moves') return lines.map(([, line]) => readNearest(line, axis, target));
        let read: Reading[] = [];
        for (const [, [first]] of lines)
          show(
            (read = [...read, readMoves(first, await tuneMoves(first, target, signal), target)]),
          );
        return read;
      },
      [lines, axis, target],
    ),
  );
  const items = lines.map(([name, [{ scenario }]], i): Item => {
    const { text = 'Counting the moves that it needs…', address } = readings?.at(i) ?? {};
    return {
      title: capitalized(name || settingName(scenario, ['bot'])),
      note: text,
      end: address && <NavButton href={address}>Play it</NavButton>,
    };
  });
  return <ItemList label="Read off" items={items} />;
}
