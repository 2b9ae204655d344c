import type { Address } from '../core/formats';
import { urlOf } from './navigation';
import { notify, notifyProblem, shownAddress } from './notices';

/**
 * Copies an address, and offers its QR code. Safari refuses a write that follows an `await`, so an
 * address that takes time is promised. A `message` is copied above it.
 */
export function copyAddress(
  address: Address | Promise<Address>,
  done = 'Link copied.',
  message?: string,
): void {
  const url = Promise.resolve(address).then(urlOf);
  const written = write(url.then((link) => withMessage(link, message))).then(
    () => true,
    () => false,
  );
  // It can be a long way to the notice by Tab.
  const lasting = document.activeElement?.matches(':focus-visible');
  url.then(async (link) => {
    const run = (): void => shownAddress.setState({ url: link, message });
    // Pages without HTTPS have no clipboard, and from a sheet the link is shown at once.
    if (!(await written) || document.querySelector(':modal')) run();
    else notify({ text: done, lasting, action: { label: 'More ways to share', run } });
  }, notifyProblem);
}

/** Sends a message and a link to a friend: by the system's share sheet, or else by the clipboard. */
export function share(message: string, address: Address | Promise<Address>): void {
  const copy = (): void => copyAddress(address, 'Copied. Paste it to a friend.', message);
  if (!navigator.share) return copy();
  Promise.resolve(address)
    // As one text, because some apps keep only the text or only the link.
    .then((ready) => navigator.share({ text: withMessage(urlOf(ready), message) }))
    .catch((error: Error) => error.name === 'AbortError' || copy());
}

const withMessage = (url: string, message?: string): string =>
  message
    ? `${message}
${url}`
    : url;

async function write(url: Promise<string>): Promise<void> {
  const blob = url.then((text) => new Blob([text], { type: 'text/plain' }));
  // The caller reports a link that cannot be made.
  blob.catch(() => undefined);
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}
