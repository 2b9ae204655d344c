import { AnimatePresence } from 'framer-motion';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { Notice } from '../components/ui/Notice';
import { SheetPresence, useTopSheet } from '../components/ui/Sheet';
import { lazyPart } from '../platform/lazyPart';
import { dismiss, shownAddress, noticeQueue } from '../platform/notices';

const ShareSheet = lazyPart(() => import('../components/shell/ShareSheet'));

const hideAddress = (): void => shownAddress.setState(null);

export function Notices(): ReactNode {
  const notice = useStore(noticeQueue, ({ notices }) => notices.at(0));
  const sheet = useTopSheet();
  const shown = useStore(shownAddress);
  // Each new text starts afresh: in the place of one that is fading, it could never leave.
  const [latest, setLatest] = useState(notice?.text);
  if (notice && notice.text !== latest) setLatest(notice.text);

  useEffect(() => {
    if (!notice || notice.lasting) return undefined;
    const timer = setTimeout(() => dismiss(notice), notice.action ? 8000 : 4000);
    return () => clearTimeout(timer);
  }, [notice]);

  const region = (
    <section aria-label="Notices" aria-live="polite">
      <AnimatePresence key={latest}>
        {notice && <Notice {...notice} onDismiss={() => dismiss(notice)} />}
      </AnimatePresence>
    </section>
  );
  return (
    <>
      {sheet ? createPortal(region, sheet) : region}
      <SheetPresence>{shown && <ShareSheet {...shown} onClose={hideAddress} />}</SheetPresence>
    </>
  );
}
