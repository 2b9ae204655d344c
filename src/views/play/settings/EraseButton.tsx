import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/ui/Button';
import { Problem, Row, Stack } from '../../../components/ui/Layout';
import { eraseEverything } from '../../../store/transfer/transfer';

export function EraseButton(): ReactNode {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button onClick={() => setAsking(true)}>Erase everything stored</Button>;
  return (
    <Stack>
      <Problem>This erases your games, levels, best scores and settings, for good.</Problem>
      <Row fill>
        <Button autoFocus onClick={() => setAsking(false)}>
          Keep them
        </Button>
        <Button onClick={eraseEverything}>Erase</Button>
      </Row>
    </Stack>
  );
}
