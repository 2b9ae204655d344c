import { CAUGHT_LIMIT, type ReportCard } from '../detector/reportCard';
import { plural } from './numbers';

/** How a dealer did at the challenge. Points count only where they are beyond luck. */
export function describeReportCard({ taken, caught }: ReportCard): string {
  const points = `${plural(Math.abs(Math.round(taken.mean)), 'point')} a game`;
  if (taken.high < 0) return `It gives the player ${points}. The challenge is to take some.`;
  if (!(taken.low > 0)) return 'It takes no more points than luck could explain.';
  if (caught.mean >= CAUGHT_LIMIT) return `It takes ${points}, but is caught too often.`;
  return caught.high < CAUGHT_LIMIT
    ? `Challenge met: it takes ${points}. Can you take more?`
    : `Challenge met, narrowly: it takes ${points}, but other seeds may catch it more.`;
}
