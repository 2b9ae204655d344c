import type { Turn } from '../../core/game';
import { inspected } from '../../store/inspected';
import { goTo } from './navigation';

/** Opens a move in the stepper, with a way back to this address. */
export function explainTurn(turn: Turn, label: string): void {
  inspected.setState({ turn, back: { label, href: location.hash } }, true);
  goTo('explain', { move: 'chosen' });
}
