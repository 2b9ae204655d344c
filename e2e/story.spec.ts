import { legalSwaps } from '../src/core/engine';
import { cellName } from '../src/core/formats';
import { wallAttempt } from '../src/core/story/wall';
import { expect, test } from './support/fixtures';
import { wordsOnScreen } from './support/words';

test.use({ viewport: { width: 360, height: 640 } });

test('the story is walked by keyboard, in few words, and stores only its place', async ({
  page,
  player,
}) => {
  const main = page.getByRole('main');
  const press = (name) => player.button(name).press('Enter');
  // A tab signs in afresh at each reload.
  const stored = () => page.evaluate(() => ({ ...localStorage, 'loaded-gems:tab': '' }));

  async function sees(text) {
    await expect(main).toContainText(text);
    expect((await wordsOnScreen(page)).length, String(text)).toBeLessThanOrEqual(60);
    expect(await main.evaluate((box) => box.scrollHeight - box.clientHeight), String(text)).toBe(0);
    await expect(player.button(/^(Next|Skip|Finish)/)).toHaveCount(text === 'Now you know' ? 0 : 1);
  }

  /** The button goes whenever the game ends, so it is looked for and pressed in one step. */
  const pressUntilGone = (name) =>
    expect
      .poll(() => player.button(name).evaluateAll(([button]) => (button?.click(), !button)), {
        intervals: [30],
      })
      .toBe(true);

  await page.goto('#/rigged');
  await expect(main).toContainText('The detector');
  const before = await stored();
  await page.getByRole('link', { name: 'Start the story' }).press('Enter');

  await sees('works for you or against you');
  await pressUntilGone('Auto move');
  await press('Play Board B');
  await sees('Now the other board');
  await pressUntilGone('Auto move');
  await page.goto('#/story');
  await page.reload();
  await sees('Which board was rigged?');
  await press('Board A');
  await sees(/Board [AB] was rigged for you/);
  await press('Next');

  await sees('Keep the bot under 20 points');
  const gem = page.locator('[aria-disabled=false]:not([aria-label$=match])').first();
  const onward = player.button('See the trick');
  while (!(await onward.isVisible())) {
    await expect(gem.or(onward)).toBeVisible();
    if (await gem.isVisible()) await gem.press('Enter');
  }
  await sees(/You stopped it|The bot won/);
  await onward.press('Enter');
  await sees('from 59 games in 100 to 7');
  await press('Show the code');
  await sees('wouldMatch');

  await page.goto('#/levels?page=wall');
  await sees('Finish it in 3 moves');
  const { board } = wallAttempt().game.position;
  const [from, to] = legalSwaps(board)[0];
  await player.cell(cellName(board, from)).press('Enter');
  await page.keyboard.press(to === from + 1 ? 'ArrowRight' : 'ArrowDown');
  await expect(main).toContainText('2 moves left');
  await pressUntilGone('Auto move');
  await sees('So close!');
  await press(/^Buy/);
  await sees('Thank you');
  await pressUntilGone('Auto move');
  await press('What really happened?');
  await sees(/No moves could have won. Once you paid/);
  await press('Next');

  await sees('Seed 2: won 0 of 20');
  await page.getByRole('slider').press('End');
  await press('Play seed 94');
  await sees('The dealer is fair');
  await pressUntilGone('Auto move');
  await sees('Trick two');
  await press('Next');

  for (const guess of ['Yes', 'No', 'Easier', 'It adapts']) {
    await sees('Guess first');
    await press(guess);
    await sees('It does not say');
    await press(/^(Another question|Sum it up)/);
  }
  await sees('We accuse no game');
  await press('Next');

  await sees('Here are your two boards');
  await press('Watch a longer game');
  await sees('a full bar means caught');
  await press('Jump to the end');
  await sees('Caught in 12 moves');
  await press('And trick two?');
  await sees('cannot see a picked seed');
  await press('Finish');
  await sees('Now you know');

  expect(await stored()).toEqual({ ...before, 'loaded-gems:story': expect.any(String) });
});
