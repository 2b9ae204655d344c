import { storedStore } from '../../platform/storage/storedStore';
import { tourFormat, type TourPlace } from './format';

export const tourPlace = storedStore<TourPlace>(tourFormat, () => ({}));
