import type { Address } from '../core/formats';
import { urlOf } from './navigation';
import { notify } from './toasts';

export async function copyAddress(link: Address, done = 'Link copied.'): Promise<void> {
  const address = urlOf(link);
  try {
    await navigator.clipboard.writeText(address);
    notify({ text: done });
  } catch {
    // Pages without HTTPS have no clipboard, and a browser may refuse it.
    prompt('Copy this link:', address);
  }
}
