import { createDealer, type Dealing } from '../dealers';
import { randomStream, type Board, type Deal } from '../engine';
import type { Setup } from './game';

/** Fills a dropped board's holes outside any game, to show how a dealer does it. */
export const dealOnce = (dropped: Board, { seed, rules }: Setup, dealing: Dealing): Deal =>
  createDealer(dealing, rules.scoring, randomStream(seed, 'dealer'))(dropped, 1);
