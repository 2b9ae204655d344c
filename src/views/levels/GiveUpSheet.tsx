import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Row } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import type { Session } from '../../store/levels/session';

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

export function GiveUpSheet({ session, onClose }: Props): ReactNode {
  const isPractice = useStore(session, ({ attempt }) => attempt.practice);
  function giveUp(): void {
    session.giveUp();
    onClose();
  }
  return (
    <Sheet title="Give up?" onClose={onClose}>
      <p>
        {isPractice ? 'This game is not on your record.' : 'It counts as a loss.'} If you leave
        instead, the level waits for you.
      </p>
      <Row fill>
        <Button onClick={onClose}>Keep playing</Button>
        <Button onClick={giveUp}>Give up</Button>
      </Row>
    </Sheet>
  );
}
