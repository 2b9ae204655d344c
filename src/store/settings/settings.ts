import { storedStore } from '../../platform/storage/storedStore';
import { DEFAULT_SETTINGS, settingsFormat } from './format';

export const settings = storedStore(settingsFormat, () => DEFAULT_SETTINGS);
