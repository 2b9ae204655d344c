import { lazy, Suspense, type ReactNode } from 'react';
import { BadAddress } from '../../components/shell/ErrorScreen';
import { Loading } from '../../components/shell/Shell';
import { NavButton } from '../../components/ui/Button';
import { Card, Columns, Page, Row } from '../../components/ui/Layout';
import { MAX_SEED_LENGTH, type Address } from '../../core/formats';
import { StoryOpening } from '../story/StoryOpening';
import { BlindTestCard, ClassTest } from './BlindCards';
import { BlindTrial } from './BlindTrial';

const Detector = lazy(() => import('./Detector'));

export default function RiggedView({ params }: Pick<Address, 'params'>): ReactNode {
  const trial = params.trial?.trim().toLowerCase();
  if (trial && trial.length > MAX_SEED_LENGTH) {
    return (
      <BadAddress reason={`trial must be at most ${MAX_SEED_LENGTH} characters.`} path="rigged" />
    );
  }
  if (trial) return <BlindTrial key={trial} trial={trial} showsResult={params.show === 'result'} />;

  const tab = params.tab?.toLowerCase();
  if (tab === 'class') return <ClassTest />;
  const detector = (
    <Suspense fallback={<Loading />}>
      <Detector params={params} />
    </Suspense>
  );
  // Someone who was sent to the detector should not have to scroll to it.
  return (
    <Page title="Is it rigged?">
      {tab === 'detector' ? detector : <StoryOpening />}
      <Columns>
        <Card title="Another game">
          <p>Suspect the match-3 on your phone? Bring a screen recording.</p>
          <Row>
            <NavButton href="#/read">Check a real game</NavButton>
          </Row>
        </Card>
        <BlindTestCard />
      </Columns>
      {tab !== 'detector' && detector}
    </Page>
  );
}
