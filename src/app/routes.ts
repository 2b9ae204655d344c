import { lazy, type ComponentType } from 'react';
import type { Destination } from '../components/shell/Shell';
import type { Address } from '../core/formats';
import PlayView from '../views/play/PlayView';

export interface Route extends Destination {
  /** Reached from other views and from links, and left out of the navigation. */
  readonly unlisted?: boolean;
  readonly View: ComponentType<Pick<Address, 'params'>>;
}

/** The first is the default, and comes with the page. Wrap every other view in `lazy`. */
export const ROUTES: readonly Route[] = [
  { path: 'play', title: 'Play', icon: 'gem', View: PlayView },
  {
    path: 'explain',
    title: 'Explain',
    icon: 'explain',
    View: lazy(() => import('../views/explain/ExplainView')),
  },
  {
    path: 'levels',
    title: 'Levels',
    icon: 'map',
    View: lazy(() => import('../views/levels/LevelsView')),
  },
  { path: 'lab', title: 'Lab', icon: 'lab', View: lazy(() => import('../views/lab/LabView')) },
  {
    path: 'rigged',
    title: 'Is it rigged?',
    icon: 'search',
    View: lazy(() => import('../views/rigged/RiggedView')),
  },
  {
    path: 'replay',
    title: 'Replay',
    icon: 'play',
    unlisted: true,
    View: lazy(() => import('../views/replay/ReplayView')),
  },
];
