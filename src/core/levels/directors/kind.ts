import { clamp, isNil, lagOf, streakOf, type Director } from './rule';

export const kind: Director = {
  title: 'Kind',
  blurb: 'Wants you challenged, and winning.',
  rules: {
    'Keep it close'({ game }) {
      const lag = lagOf(game, 1.1);
      if (isNil(5 * lag)) return [0, 'You are right on pace.'];
      const reason =
        lag > 0
          ? 'You are behind the pace, so it helps.'
          : 'You are ahead of the pace, so it holds back.';
      return [clamp(5 * lag, -0.4, 0.8), reason];
    },
    'Ease off'({ recent }) {
      const { losses } = streakOf(recent);
      if (losses === 0) return [0, 'You did not just lose.'];
      return [
        Math.min(0.45, 0.15 * losses),
        `You lost the last ${losses === 1 ? 'game' : losses}.`,
      ];
    },
    'Push back'({ recent }) {
      const { wins, losses } = streakOf(recent);
      if (losses > 0 || wins < 3) return [0, 'You are not on a streak.'];
      return [-Math.min(0.2, 0.04 * (wins - 2)), `You have won ${wins} in a row.`];
    },
  },
};
