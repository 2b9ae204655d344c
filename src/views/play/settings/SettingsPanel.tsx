import { Suspense, useState, type ReactNode } from 'react';
import { Choice, optionsOf } from '../../../components/ui/Choice';
import { Sheet } from '../../../components/ui/Sheet';
import { lazyPart } from '../../../platform/lazyPart';
import { DealerSlider } from '../dealer/DealerSlider';
import { BotTab } from './BotTab';
import { DisplayTab } from './DisplayTab';
import { RulesTab } from './RulesTab';

const DataTab = lazyPart(() => import('./DataTab'));

const TABS = {
  rules: RulesTab,
  bot: BotTab,
  display: DisplayTab,
  data: DataTab,
};

type TabName = keyof typeof TABS;

interface Props {
  readonly docked: boolean;
  readonly onClose: () => void;
}

export default function SettingsPanel({ docked, onClose }: Props): ReactNode {
  const [tab, setTab] = useState<TabName>('rules');
  const Tab = TABS[tab];
  const tabs = optionsOf(Object.keys(TABS) as TabName[]);
  return (
    <Sheet
      docked={docked}
      title="Settings"
      onClose={onClose}
      toolbar={<Choice label="Section" hideLabel options={tabs} value={tab} onChange={setTab} />}
    >
      {/* Docked, it stands beside the board's own slider. Otherwise it covers that one. */}
      {tab === 'rules' && !docked && <DealerSlider />}
      <Suspense>
        <Tab />
      </Suspense>
    </Sheet>
  );
}
