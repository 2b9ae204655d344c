import { createStore } from 'zustand/vanilla';

export interface Notice {
  readonly text: string;
  /** A problem stays until it is dismissed. Anything else goes by itself. */
  readonly problem?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The first notice is the one on show. */
export const toasts = createStore<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

/** Shows a notice at once. It replaces passing news, while problems wait behind it. */
export function notify(notice: Notice): void {
  const waiting = toasts
    .getState()
    .notices.filter(({ problem, text }) => problem && text !== notice.text);
  toasts.setState({ notices: [notice, ...waiting] });
}

export function notifyProblem(cause: unknown): void {
  notify({ text: cause instanceof Error ? cause.message : String(cause), problem: true });
}

export function dismiss(notice: Notice): void {
  toasts.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}
