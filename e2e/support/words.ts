import type { Page } from '@playwright/test';

/**
 * The words that an eye finds on the screen, header and navigation included. A word has a letter in
 * it, so figures are free. Text that is scrolled away, clipped or only for screen readers is left out.
 */
export function wordsOnScreen(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    function isInside(box: DOMRect, frame: DOMRect): boolean {
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
    }
    function isShown(box: DOMRect, element: Element | null): boolean {
      if (!element) return isInside(box, new DOMRect(0, 0, innerWidth, innerHeight));
      const { overflow, position } = getComputedStyle(element);
      if (overflow !== 'visible' && !isInside(box, element.getBoundingClientRect())) return false;
      return isShown(box, position === 'fixed' ? null : element.parentElement);
    }

    const words: string[] = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { currentNode: text } = texts;
      const { parentElement } = text;
      if (!parentElement?.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        continue;
      for (const { 0: word, index } of (text.textContent ?? '').matchAll(/\S*\p{L}\S*/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (isShown(range.getBoundingClientRect(), parentElement)) words.push(word);
      }
    }
    return words;
  });
}
