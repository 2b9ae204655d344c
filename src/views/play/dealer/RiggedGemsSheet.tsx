import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { RiggedGemFigure } from '../../../components/dealer/RiggedGemFigure';
import { IconButton, NavButton } from '../../../components/ui/Button';
import { Note, Row } from '../../../components/ui/Layout';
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
  const [shown, setShown] = useState(0);
  const { showSteered } = useStore(settings);
  return (
    <Sheet title="What the dealer did" onClose={onClose}>
      <RiggedGemFigure gem={gems[shown]} />
      {gems.length > 1 && (
        <Row spread>
          <IconButton
            variant="plain"
            icon="previous"
            label="Previous gem"
            disabled={shown === 0}
            onClick={() => setShown(shown - 1)}
          />
          <Note>
            Gem {shown + 1} of {gems.length}
          </Note>
          <IconButton
            variant="plain"
            icon="next"
            label="Next gem"
            disabled={shown === gems.length - 1}
            onClick={() => setShown(shown + 1)}
          />
        </Row>
      )}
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
