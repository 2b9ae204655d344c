import type { Address } from '../../core/formats';
import { storedStore } from '../../platform/storage/storedStore';
import {
  paintingFormat,
  tourFormat,
  type SavedPainting,
  type KeptPainting,
  type TourPlace,
} from './format';

/** The last painted board, saved at every stroke. */
export const savedPainting = storedStore<SavedPainting>(paintingFormat, () => ({}));

/** Whether a painting belongs to the board that an address opens. */
export const isPaintedAt = ({ params: own }: KeptPainting, params: Address['params']): boolean =>
  own.ruleset === params.ruleset &&
  own.board === params.board &&
  (own.board !== undefined || own.seed === params.seed);

export const tourPlace = storedStore<TourPlace>(tourFormat, () => ({}));
