import { useState, type ReactNode } from 'react';
import { RiggedGems } from '../../../components/dealer/RiggedGemFigure';
import { NavButton } from '../../../components/ui/Button';
import { Sheet } from '../../../components/ui/Sheet';
import type { Move } from '../../../core/game';
import { riggedGemsIn } from '../../../core/rigging/riggedGems';

interface Props {
  readonly move: Move;
  readonly onClose: () => void;
}

/** Each marked gem of a move, on the board as it landed. By now most of them have cleared. */
export default function RiggedGemsSheet({ move, onClose }: Props): ReactNode {
  const [gems] = useState(() => riggedGemsIn(move.steps));
  return (
    <Sheet title="What the dealer did" onClose={onClose}>
      <RiggedGems gems={gems} />
      <NavButton icon="explain" href="#/explain?move=last">
        Step through this move
      </NavButton>
    </Sheet>
  );
}
