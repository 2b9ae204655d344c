import { lazy, type ComponentType } from 'react';
import type { Destination } from '../components/shell/Shell';
import type { Address } from '../core/formats';
import PlayView from '../views/play/PlayView';

export interface Route extends Destination {
  /** Reached from other views and from links, and left out of the navigation. */
  readonly unlisted?: boolean;
  readonly View: ComponentType<Pick<Address, 'params'>>;
}

const Explain = lazy(() => import('../views/explain/ExplainView'));
const Levels = lazy(() => import('../views/levels/LevelsView'));
const Lab = lazy(() => import('../views/lab/LabView'));
const Rigged = lazy(() => import('../views/rigged/RiggedView'));
const Replay = lazy(() => import('../views/replay/ReplayView'));
const Dealer = lazy(() => import('../views/dealer/DealerView'));

/** The first is the default, and comes with the page. */
export const ROUTES: readonly Route[] = [
  { path: 'play', title: 'Play', icon: 'gem', View: PlayView },
  { path: 'explain', title: 'Explain', icon: 'explain', View: Explain },
  { path: 'levels', title: 'Levels', icon: 'map', View: Levels },
  { path: 'lab', title: 'Lab', icon: 'lab', View: Lab },
  { path: 'rigged', title: 'Is it rigged?', icon: 'search', View: Rigged },
  { path: 'replay', title: 'Replay', icon: 'play', View: Replay, unlisted: true },
  { path: 'dealer', title: 'Write a dealer', icon: 'edit', View: Dealer, unlisted: true },
];
