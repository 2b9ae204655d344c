import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Toast } from '../components/ui/Toast';
import { dismiss, toasts } from '../platform/toasts';

export function Toaster(): ReactNode {
  const notice = useStore(toasts, ({ notices }) => notices.at(0));

  useEffect(() => {
    if (!notice || notice.lasting) return undefined;
    const timer = setTimeout(() => dismiss(notice), notice.action ? 8000 : 4000);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <section aria-label="Notices" aria-live="polite">
      {notice && <Toast key={notice.text} {...notice} onDismiss={() => dismiss(notice)} />}
    </section>
  );
}
