import type { Address } from '../core/formats';
import { urlOf } from './navigation';
import { notify, notifyProblem, shownAddress } from './notices';

/**
 * The one way to share: copies an address, and offers its QR code. Safari refuses a write that
 * follows an `await`, so an address that takes time is promised.
 */
export function copyAddress(address: Address | Promise<Address>, done = 'Link copied.'): void {
  const url = Promise.resolve(address).then(urlOf);
  const written = write(url).then(
    () => true,
    () => false,
  );
  // It can be a long way to the notice by Tab.
  const lasting = document.activeElement?.matches(':focus-visible');
  url.then(async (text) => {
    const run = (): void => shownAddress.setState(text);
    // Pages without HTTPS have no clipboard, and from a sheet the link is shown at once.
    if (!(await written) || document.querySelector(':modal')) run();
    else notify({ text: done, lasting, action: { label: 'QR code', run } });
  }, notifyProblem);
}

async function write(url: Promise<string>): Promise<void> {
  const blob = url.then((text) => new Blob([text], { type: 'text/plain' }));
  // The caller reports a link that cannot be made.
  blob.catch(() => undefined);
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}
