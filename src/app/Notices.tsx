import { Suspense, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Notice } from '../components/ui/Notice';
import { lazyPart } from '../platform/lazyPart';
import { dismiss, shownAddress, noticeQueue } from '../platform/notices';

const ShareSheet = lazyPart(() => import('../components/shell/ShareSheet'));

const hideAddress = (): void => shownAddress.setState(null);

export function Notices(): ReactNode {
  const notice = useStore(noticeQueue, ({ notices }) => notices.at(0));
  const url = useStore(shownAddress);

  useEffect(() => {
    if (!notice || notice.lasting) return undefined;
    const timer = setTimeout(() => dismiss(notice), notice.action ? 8000 : 4000);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <>
      <section aria-label="Notices" aria-live="polite">
        {notice && <Notice key={notice.text} {...notice} onDismiss={() => dismiss(notice)} />}
      </section>
      <Suspense>{url && <ShareSheet url={url} onClose={hideAddress} />}</Suspense>
    </>
  );
}
