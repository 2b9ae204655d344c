import { systemClock } from './clock';
import { isWithin } from './keyboard';

/** A second tap comes sooner than this, and a reaction to something new comes later. */
const SECONDS = 0.45;

const CONTROL = 'button, a[href], label, summary, select, input, [role=grid]';

const controlAt = (x: number, y: number): Element | null | undefined =>
  document.elementFromPoint(x, y)?.closest(CONTROL);

/** What a control says that it does. A count in it may change. */
const meaningOf = (control: Element): string =>
  `${control.getAttribute('title')} ${control.getAttribute('aria-label')} ${control.textContent}`.replace(
    /\d/g,
    '',
  );

const ignoring = new Set<Element>();
let cancelTimer: (() => void) | undefined;
let underFinger: MutationObserver | undefined;

function restartWait(): void {
  cancelTimer?.();
  cancelTimer = systemClock.after(SECONDS, () => {
    underFinger?.disconnect();
    for (const element of ignoring) element.removeAttribute('data-ignores-taps');
    ignoring.clear();
  });
}

/** Lets taps pass an element by until they have paused. Keys still work. */
export function ignoreTapsBriefly(element: Element): void {
  element.setAttribute('data-ignores-taps', '');
  ignoring.add(element);
  restartWait();
}

/** Whatever appears under a finger, or changes its meaning there, was not what the finger meant. */
export function guardDoubleTaps(): void {
  // A held Enter would press a button thirty times a second, and some buttons redraw a board.
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && isWithin(event, 'button, a, summary'))
      event.preventDefault();
  });
  addEventListener('pointerdown', () => ignoring.size > 0 && restartWait(), true);
  addEventListener(
    'pointerup',
    ({ target, clientX: x, clientY: y }) => {
      const tapped = target instanceof Element ? target.closest(CONTROL) : null;
      underFinger?.disconnect();
      // A tap on the board brings no control but a sheet, and a cascade must not wait for this.
      if (!tapped || tapped.matches('[role=grid]')) return;
      const meant = meaningOf(tapped);
      underFinger = new MutationObserver(() => {
        for (let found = controlAt(x, y); found && !ignoring.has(found); found = controlAt(x, y)) {
          if (found === tapped && meaningOf(found) === meant) return;
          ignoreTapsBriefly(found);
        }
      });
      underFinger.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['title', 'aria-label', 'open'],
      });
      restartWait();
    },
    true,
  );
}
