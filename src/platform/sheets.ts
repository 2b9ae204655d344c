import { ignoreTapsBriefly } from './doubleTapGuard';
import { isEmbedded } from './navigation';

const onSheetEntry = (): boolean => history.state?.sheet === true;

/**
 * One rule for every sheet: it takes no tap as it opens, and Back closes it. A sheet that closes
 * otherwise leaves its entry in the history, since going back could overtake a link in the sheet.
 * The next sheet uses that entry, and Back steps over it.
 */
export function watchSheets(): void {
  let sheets: HTMLDialogElement[] = [];
  let entry: string | undefined;
  const stillOpen = (): HTMLDialogElement[] =>
    sheets.filter((each) => each.isConnected && each.open);

  function noteEntry(): void {
    entry = onSheetEntry() ? location.hash : undefined;
  }

  function addEntry(): void {
    // A frame shares its history with its host.
    if (!onSheetEntry() && !isEmbedded) history.pushState({ sheet: true }, '');
    noteEntry();
  }

  new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (!(target instanceof HTMLDialogElement) || !target.open) continue;
      sheets = [...stillOpen().filter((each) => each !== target), target];
      if (target.matches(':modal')) ignoreTapsBriefly(target);
      addEntry();
    }
  }).observe(document.body, { subtree: true, attributeFilter: ['open'] });

  addEventListener('popstate', () => {
    const leftSheetEntry = entry === location.hash && !onSheetEntry();
    noteEntry();
    if (!leftSheetEntry) return;
    const [top, ...below] = stillOpen().reverse();
    if (!top) return history.back();
    top.dispatchEvent(new Event('cancel', { cancelable: true }));
    if (below.length > 0) addEntry();
  });
  noteEntry();
}
