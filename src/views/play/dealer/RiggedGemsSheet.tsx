import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { RiggedGems } from '../../../components/dealer/RiggedGemFigure';
import { NavButton } from '../../../components/ui/Button';
import { Sheet } from '../../../components/ui/Sheet';
import { Switch } from '../../../components/ui/Switch';
import type { Move } from '../../../core/game';
import { riggedGemsIn } from '../../../core/rigging/riggedGems';
import { settings } from '../../../store/settings/settings';

interface Props {
  readonly move: Move;
  readonly onClose: () => void;
}

/** Each marked gem of a move, on the board as it landed. By now most of them have cleared. */
export default function RiggedGemsSheet({ move, onClose }: Props): ReactNode {
  const [gems] = useState(() => riggedGemsIn(move.steps));
  const { showSteered } = useStore(settings);
  return (
    <Sheet title="What the dealer did" onClose={onClose}>
      <RiggedGems gems={gems} />
      <NavButton icon="explain" href="#/explain?move=last">
        Step through this move
      </NavButton>
      <Switch
        label="Mark the dealer’s picks"
        checked={showSteered}
        onChange={(on) => settings.setState({ showSteered: on })}
      />
    </Sheet>
  );
}
