import { useEffect, type ReactNode } from 'react';
import { TextArea } from '../ui/Field';
import { Note, Problem } from '../ui/Layout';
import { QR_CAPACITY, QrCode } from '../ui/QrCode';
import { Sheet } from '../ui/Sheet';
import { whyOnlyHere } from './reach';
import styles from './ShareSheet.module.css';

interface Props {
  readonly url: string;
  readonly onClose: () => void;
}

/** Beyond this, a code's squares are too small to scan from across a room. */
const DENSE = 500;

/** An address as a QR code, as large as the screen allows, and as text to copy. */
export default function ShareSheet({ url, onClose }: Props): ReactNode {
  // It belongs to the view that it was opened on.
  useEffect(() => {
    addEventListener('hashchange', onClose);
    return () => removeEventListener('hashchange', onClose);
  }, [onClose]);

  const warning = whyOnlyHere(url);
  const fits = url.length <= QR_CAPACITY;
  return (
    <Sheet title="Share this link" onClose={onClose}>
      <div className={styles.share}>
        {fits && <QrCode text={url} />}
        <div className={styles.words}>
          {warning && <Problem>{warning}</Problem>}
          {!fits && (
            <p>
              This link is too long for a QR code: it has {url.length.toLocaleString('en')}{' '}
              characters, and a code holds {QR_CAPACITY.toLocaleString('en')}.
            </p>
          )}
          {fits && url.length > DENSE && (
            <Note>A long link makes a dense code. Scan it from close by.</Note>
          )}
          <TextArea
            rows={url.length > DENSE ? 2 : 4}
            label="Copy this link"
            value={url}
            readOnly
            onFocus={({ target }) => target.select()}
          />
        </div>
      </div>
    </Sheet>
  );
}
