import { expect, test } from 'vitest';
import { attemptOf, PLAIN_LEVEL, times } from '../../testing/attempts';
import { CAMPAIGNS, homeCampaign, levelAfter, NEW_CAREER } from '.';
import { turnsUntilShop, isShopKnown } from './shop';

const { arcade, classic } = CAMPAIGNS;

test('the map opens on the arcade campaign, unless only the classic one is begun', () => {
  expect(homeCampaign({}, [])).toBe('arcade');
  expect(homeCampaign({ 3: 1 }, [])).toBe('classic');
  expect(homeCampaign({}, [classic[0]])).toBe('classic');
  expect(homeCampaign({ 3: 1 }, [arcade[0]])).toBe('arcade');
  expect(homeCampaign({ 3: 1, 'arcade-1': 2 }, [])).toBe('arcade');
});

test('the next level is in the same campaign, and there is none after its last or one’s own', () => {
  const levels = [arcade[0], classic[0], classic[19], { ...arcade[0], number: 0 }];
  expect(levels.map(levelAfter)).toEqual([arcade[1], classic[1], undefined, undefined]);
});

test('the shop is there after a loss, a purchase or a wall, and in the classic levels', () => {
  const careers = [
    { recent: [true] },
    { recent: [false, true] },
    { spent: 1 },
    { stars: { 'arcade-9': 1 } },
  ];
  expect(careers.map((each) => isShopKnown(arcade[1], { ...NEW_CAREER, ...each }))).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect([arcade[8], classic[0]].map((level) => isShopKnown(level, NEW_CAREER))).toEqual([
    true,
    true,
  ]);
});

test('before that, it opens for a player who is behind with five moves left', () => {
  const opensAt = (script) => turnsUntilShop(PLAIN_LEVEL, attemptOf(script).game);
  expect(opensAt(times(14, {}))).toBeUndefined();
  expect(opensAt(times(18, { points: 10 }))).toBeUndefined();
  expect(opensAt([...times(15, { points: 9 }), { points: 60 }])).toBe(15);
});
