import { createStore } from 'zustand/vanilla';

interface Tools {
  readonly brush: string;
  readonly mirror: boolean;
  /** Whether to ring the cells that are cleared last. Until it is chosen, the goal decides. */
  readonly rings?: boolean;
}

/** They outlive the view, so that a game in between changes nothing. */
export const tools = createStore<Tools>(() => ({ brush: 'jelly', mirror: false }));
