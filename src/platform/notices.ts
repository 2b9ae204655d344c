import { createStore } from 'zustand/vanilla';

export interface Notice {
  readonly text: string;

  readonly problem?: boolean;
  /** It stays until it is dismissed. Anything else goes by itself. */
  readonly lasting?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The first notice is the one on show. */
export const noticeQueue = createStore<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

/** The address that is on show, as a QR code and as text to copy. */
export const shownAddress = createStore<{ url: string; message?: string } | null>(() => null);

/** Shows a notice at once. It replaces passing news, while lasting ones wait behind it. */
export function notify(notice: Notice): void {
  const { notices } = noticeQueue.getState();
  const waiting = notices.filter(({ lasting, text }) => lasting && text !== notice.text);
  noticeQueue.setState({ notices: [notice, ...waiting] });
}

/** Waits its turn, so that it hides nothing that the player may want to act on. */
export function notifyNext(notice: Notice): void {
  noticeQueue.setState(({ notices }) => ({ notices: [...notices, notice] }));
}

export function problemNotice(cause: unknown, action?: Notice['action']): Notice {
  const text = cause instanceof Error ? cause.message : String(cause);
  return { text, problem: true, lasting: true, action };
}

export function notifyProblem(cause: unknown, action?: Notice['action']): void {
  notify(problemNotice(cause, action));
}

export function dismiss(notice: Notice): void {
  noticeQueue.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

export const offerReload = (text: string): void =>
  notifyProblem(text, { label: 'Reload', run: () => location.reload() });
