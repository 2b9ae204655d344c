import type { Dealing } from '../../core/dealers';
import { settings } from '../settings/settings';
import { freePlay } from './freePlay';

export function chooseDealing(dealing: Dealing): void {
  freePlay.setState({ dealing });
  if (!settings.getState().metSlider) settings.setState({ metSlider: true });
}
