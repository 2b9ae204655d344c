import { lazy, Suspense, type ReactNode } from 'react';
import { BadAddress } from '../../components/shell/BadAddress';
import { Page } from '../../components/ui/Layout';
import { NavTabs } from '../../components/ui/NavTabs';
import { MAX_SEED_LENGTH, type Address } from '../../core/formats';
import { BlindIntro } from './BlindIntro';
import { BlindTrial } from './BlindTrial';

const Detector = lazy(() => import('./Detector'));

const TABS = [
  { title: 'The blind test', href: '#/rigged' },
  { title: 'The detector', href: '#/rigged?tab=detector' },
];

export default function RiggedView({ params }: Pick<Address, 'params'>): ReactNode {
  const trial = params.trial?.trim().toLowerCase();
  if (trial && trial.length > MAX_SEED_LENGTH) {
    return (
      <BadAddress reason={`trial must be at most ${MAX_SEED_LENGTH} characters.`} path="rigged" />
    );
  }
  if (trial) return <BlindTrial key={trial} trial={trial} showsResult={params.show === 'result'} />;

  const detecting = params.tab?.toLowerCase() === 'detector';
  return (
    <Page
      title="Is it rigged?"
      lead="See whether you can feel a loaded dealer, and whether statistics can catch one."
    >
      <NavTabs label="Is it rigged?" tabs={TABS} current={TABS[Number(detecting)].title} />
      <Suspense>
        {detecting ? <Detector chosen={params.game === 'chosen'} /> : <BlindIntro />}
      </Suspense>
    </Page>
  );
}
