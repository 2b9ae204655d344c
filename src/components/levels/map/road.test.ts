import { expect, test } from 'vitest';
import { CAMPAIGNS } from '../../../core/levels';
import { regionsOf } from './chapters';
import { pointAt, ROAD } from './road';

test.each(['arcade', 'classic'] as const)(
  'every %s level has room on a phone, and walls are at the rampart',
  (campaign) => {
    const entries = CAMPAIGNS[campaign].map((level) => ({ level }));
    const regions = regionsOf(entries);
    expect(regions.flatMap(({ levels }) => levels)).toEqual(entries);
    for (const { road, stops, levels } of regions) {
      stops.forEach((distance, i) => {
        const [x, y] = pointAt(road, distance);
        const [lastX, lastY] = pointAt(road, stops[i - 1] ?? 0);
        expect(Math.abs(x)).toBeLessThan(130);
        expect(Math.hypot(x - lastX, y - lastY)).toBeGreaterThan(60);
        if (levels[i].level.wall) expect(distance).toBe(ROAD.wall);
      });
    }
  },
);
