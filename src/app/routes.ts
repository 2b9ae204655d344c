import { lazy, type ComponentType } from 'react';
import type { Destination } from '../components/shell/Shell';
import type { Address } from '../core/formats';
import PlayView from '../views/play/PlayView';

export interface Route {
  readonly path: string;
  readonly title: string;
  /** The view in the navigation that it belongs under, where that is another. */
  readonly under?: string;
  readonly View: ComponentType<Pick<Address, 'params'>>;
}

const Explain = lazy(() => import('../views/explain/ExplainView'));
const Levels = lazy(() => import('../views/levels/LevelsView'));
const Lab = lazy(() => import('../views/lab/LabView'));
const Rigged = lazy(() => import('../views/rigged/RiggedView'));
const Story = lazy(() => import('../views/story/StoryView'));
const Reader = lazy(() => import('../views/reader/ReaderView'));
const Replay = lazy(() => import('../views/replay/ReplayView'));
const Dealer = lazy(() => import('../views/dealer/DealerView'));
const Daily = lazy(() => import('../views/daily/DailyView'));
const Workshop = lazy(() => import('../views/workshop/WorkshopView'));

/** The navigation. The first is the default, and comes with the page. */
export const VIEWS: readonly (Route & Destination)[] = [
  { path: 'play', title: 'Play', icon: 'gem', View: PlayView },
  { path: 'levels', title: 'Levels', icon: 'map', View: Levels },
  { path: 'explain', title: 'Explain', icon: 'explain', View: Explain },
  { path: 'rigged', title: 'Is it rigged?', icon: 'search', View: Rigged },
];

export const ROUTES: readonly Route[] = [
  ...VIEWS,
  { path: 'story', title: 'The story', under: 'rigged', View: Story },
  { path: 'read', title: 'Check a real game', under: 'rigged', View: Reader },
  { path: 'daily', title: 'Who dealt today?', under: 'play', View: Daily },
  { path: 'replay', title: 'Replay', under: 'play', View: Replay },
  { path: 'workshop', title: 'Workshop', View: Workshop },
  { path: 'lab', title: 'Lab', View: Lab },
  { path: 'dealer', title: 'Write a dealer', View: Dealer },
];
