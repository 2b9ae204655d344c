import { settingsFormat } from './formats/settings';
import { storedStore } from './storage/storedStore';

export const settings = storedStore(settingsFormat, () => settingsFormat.read({}));
