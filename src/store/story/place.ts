import { storedStore } from '../../platform/storage/storedStore';
import { storyFormat, type StoryPlace } from './format';

export const storyPlace = storedStore<StoryPlace>(storyFormat, () => ({}));
