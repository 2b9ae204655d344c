import type { ReactNode } from 'react';
import { HOLE, range, type Gem } from '../../core/engine';
import { GemIcon } from '../gems/GemIcon';
import { Choice } from '../ui/Choice';

interface Props {
  readonly colors: number;
  readonly brush: Gem;
  readonly onChange: (brush: Gem) => void;
}

export function Palette({ colors, brush, onChange }: Props): ReactNode {
  const gems = range(colors).map((gem) => ({ value: gem, label: <GemIcon gem={gem} /> }));
  const options = [...gems, { value: HOLE, label: 'Hole' }];
  return <Choice label="Paint with" options={options} value={brush} onChange={onChange} />;
}
