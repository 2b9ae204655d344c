import { useEffect, useState, type ReactNode } from 'react';
import { canEmbed, embedded, makeAddress, parseAddress } from '../../core/formats';
import { Button } from '../ui/Button';
import { TextArea } from '../ui/Field';
import { Note, Problem } from '../ui/Layout';
import { QR_CAPACITY, QrCode } from '../ui/QrCode';
import { Sheet } from '../ui/Sheet';
import styles from './ShareSheet.module.css';

interface Props {
  readonly url: string;
  /** Goes with the link, in the text to copy. */
  readonly message?: string;
  readonly onClose: () => void;
}

/** Beyond this, a code's squares are too small to scan from across a room. */
const DENSE = 500;

/** An address as a QR code, as large as the screen allows, and as text to copy. */
export default function ShareSheet({ url, message, onClose }: Props): ReactNode {
  // It belongs to the view that it was opened on.
  useEffect(() => {
    addEventListener('hashchange', onClose);
    return () => removeEventListener('hashchange', onClose);
  }, [onClose]);

  const warning = whyOnlyHere(url);
  const html = embedHtml(url);
  const text = message ? `${message}\n${url}` : url;
  const fits = url.length <= QR_CAPACITY;
  return (
    <Sheet title="Share this link" onClose={onClose}>
      <div className={styles.share}>
        {fits && !warning && <QrCode text={url} />}
        <div className={styles.words}>
          {!fits && !warning && (
            <p>
              This link is too long for a QR code: it has {url.length.toLocaleString('en')}{' '}
              characters, and a code holds {QR_CAPACITY.toLocaleString('en')}.
            </p>
          )}
          {fits && !warning && url.length > DENSE && (
            <Note>A long link makes a dense code. Scan it from close by.</Note>
          )}
          <TextArea
            rows={(url.length > DENSE ? 2 : 4) + (message?.split('\n').length ?? 0)}
            label="Copy this link"
            value={text}
            readOnly
            onFocus={({ target }) => target.select()}
          />
          {/* A page without HTTPS has no clipboard. */}
          {'clipboard' in navigator && <CopyButton text={text} />}
          {warning && <Problem>{warning}</Problem>}
          {html && (
            <TextArea
              rows={2}
              label="Or embed it: copy this HTML"
              value={html}
              readOnly
              onFocus={({ target }) => target.select()}
            />
          )}
        </div>
      </div>
    </Sheet>
  );
}

function CopyButton({ text }: { readonly text: string }): ReactNode {
  const [label, setLabel] = useState('Copy');
  function copy(): void {
    navigator.clipboard.writeText(text).then(
      () => setLabel('Copied'),
      () => setLabel('Not allowed: select the text, and copy it'),
    );
  }
  return (
    <Button variant="primary" aria-live="polite" onClick={copy}>
      {label}
    </Button>
  );
}

const THIS_DEVICE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

/** Why no other device can open an address, if that is so. */
export function whyOnlyHere(url: string): string | undefined {
  const cure =
    'Start the app with “--host” (in a clone, “npm start -- --host”), and share from the network address that it prints.';
  const { protocol, hostname } = new URL(url);
  if (protocol === 'file:') return `Other devices cannot open a file on this one. ${cure}`;
  return THIS_DEVICE.test(hostname) ? `Other devices cannot open ${hostname}. ${cure}` : undefined;
}

/** A frame that shows the link's view alone, if it is one that can stand alone. */
export function embedHtml(url: string): string | undefined {
  const address = parseAddress(new URL(url).hash);
  if (!canEmbed(address)) return undefined;
  const source = new URL(makeAddress(embedded(address)), url).href.replaceAll('&', '&amp;');
  return `<iframe src="${source}" title="Loaded Gems" width="100%" height="600" style="border:0" loading="lazy"></iframe>`;
}
