import type { Page } from '@playwright/test';

/** Fills the site's storage, but for so many characters. */
export const fillStorage = (page: Page, spare = 0) =>
  page.evaluate((room) => {
    const put = (key, size) => {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
        return true;
      } catch {
        return false;
      }
    };
    put('filler', room);
    for (let size = 1 << 22, n = localStorage.length; size >= 1;)
      if (!put(`filler ${n++}`, size)) size >>= 1;
    localStorage.removeItem('filler');
  }, spare);

export const freeStorage = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage).forEach(
      (key) => key.startsWith('filler') && localStorage.removeItem(key),
    ),
  );

/** As Chrome does: neighboring texts are merged, and each is replaced by two nested `font` elements. */
export const translate = (page: Page) =>
  page.evaluate(() => {
    function pass() {
      document.body.normalize();
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        const { translate } = text.parentElement;
        if (translate === false || !text.data.trim()) continue;
        if (text.parentElement.closest('font, style, noscript, textarea')) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(text.data);
        text.before(font);
        text.remove();
      }
    }
    if (window.translating) return;
    window.translating = new MutationObserver(() => requestAnimationFrame(pass));
    window.translating.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    pass();
  });

/** Two taps on one spot, whatever is there by the second. The page's clock must be installed. */
export async function doubleTap(page: Page, control, inBetween) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await tap();
  await page.clock.runFor(100);
  await inBetween?.();
  await tap();
  await page.clock.resume();
}
