import type { Address } from '../../core/formats';
import { storedStore } from '../../platform/storage/storedStore';
import { easelFormat, type Easel, type KeptPainting } from './format';

/** The last painted board, saved at every stroke. */
export const easel = storedStore<Easel>(easelFormat, () => ({}));

/** Whether a painting belongs to the board that an address opens. */
export const isPaintedAt = ({ params: own }: KeptPainting, params: Address['params']): boolean =>
  own.ruleset === params.ruleset &&
  own.board === params.board &&
  (own.board !== undefined || own.seed === params.seed);
