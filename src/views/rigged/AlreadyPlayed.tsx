import type { ReactNode } from 'react';
import { Button } from '../../components/ui/Button';
import { Page, Row } from '../../components/ui/Layout';
import { playAfresh } from '../../store/blind/blindTests';
import { showResult } from './trials';

interface Props {
  readonly trial: string;
  /** Only the last few trials keep their game. */
  readonly hasResult: boolean;
}

/** On a shared computer, the next player must not meet the last one's answer. */
export function AlreadyPlayed({ trial, hasResult }: Props): ReactNode {
  return (
    <Page title="The blind test" lead="Someone has already played this test in this browser.">
      <Row>
        <Button variant="primary" onClick={() => playAfresh(trial)}>
          Play it afresh
        </Button>
        {hasResult && (
          <Button onClick={() => showResult(trial)}>That was me: show my result</Button>
        )}
      </Row>
    </Page>
  );
}
