import type { Page } from '@playwright/test';

export const FRAMES_A_SECOND = 60;

/** Stops the page's time. The function returned moves it on by a frame, and counts the gems in motion. */
export async function holdTime(page: Page): Promise<() => Promise<number>> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  // framer-motion dates an animation by the stopped clock, so the browser would take it for over.
  await page.evaluate(() => {
    Object.defineProperty(Animation.prototype, 'startTime', {
      set(this: Animation) {
        this.pause();
      },
    });
  });
  const births = await page.evaluateHandle(() => new WeakMap<Animation, number>());
  let [frames, now] = [0, 0];
  const seek = (): Promise<number> =>
    births.evaluate((born, time) => {
      for (const animation of document.getAnimations()) {
        if (!born.has(animation)) born.set(animation, time);
        const age = time - (born.get(animation) as number);
        animation.pause();
        animation.currentTime = age;
        if (age >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
      }
      const gems = [...document.querySelectorAll('[data-gem]')];
      return gems.filter((gem) => gem.getAnimations().length > 0).length;
    }, now);
  return async () => {
    const step = Math.round((1000 * ++frames) / FRAMES_A_SECOND) - now;
    await page.clock.runFor(step);
    now += step;
    return seek();
  };
}
