import { storedStore } from '../../platform/storage/storedStore';
import { settingsFormat } from './format';

export const settings = storedStore(settingsFormat, () => settingsFormat.read({}));
