import type { Link } from '../core/formats';
import { addressOf } from './navigation';
import { notify } from './toasts';

export async function copyLink(link: Link, done = 'Link copied.'): Promise<void> {
  const address = addressOf(link);
  try {
    await navigator.clipboard.writeText(address);
    notify({ text: done });
  } catch {
    // Pages without HTTPS have no clipboard, and a browser may refuse it.
    prompt('Copy this link:', address);
  }
}
