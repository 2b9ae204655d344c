import type { Address } from '../core/formats';
import { urlOf } from './navigation';
import { notify, notifyProblem } from './toasts';

/** Safari refuses a write that follows an `await`, so an address that takes time is promised. */
export function copyAddress(address: Address | Promise<Address>, done = 'Link copied.'): void {
  const url = Promise.resolve(address).then(urlOf);
  const written = write(url).then(
    () => true,
    () => false,
  );
  url.then(async (field) => {
    // Pages without HTTPS have no clipboard, and a browser may refuse it.
    notify((await written) ? { text: done } : { text: 'Copy this link:', field, lasting: true });
  }, notifyProblem);
}

async function write(url: Promise<string>): Promise<void> {
  const blob = url.then((text) => new Blob([text], { type: 'text/plain' }));
  // The caller reports a link that cannot be made.
  blob.catch(() => undefined);
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}
