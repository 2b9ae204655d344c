import { createStore } from 'zustand/vanilla';

export interface Notice {
  readonly text: string;
  readonly problem?: boolean;
  /** It stays until it is dismissed. Anything else goes by itself. */
  readonly lasting?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The first notice is the one on show. */
export const toasts = createStore<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

/** Shows a notice at once. It replaces passing news, while lasting ones wait behind it. */
export function notify(notice: Notice): void {
  const waiting = toasts
    .getState()
    .notices.filter(({ lasting, text }) => lasting && text !== notice.text);
  toasts.setState({ notices: [notice, ...waiting] });
}

export function notifyProblem(cause: unknown): void {
  notify({
    text: cause instanceof Error ? cause.message : String(cause),
    problem: true,
    lasting: true,
  });
}

export function dismiss(notice: Notice): void {
  toasts.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

export function offerReload(text: string): void {
  notify({
    text,
    problem: true,
    lasting: true,
    action: { label: 'Reload', run: () => location.reload() },
  });
}
