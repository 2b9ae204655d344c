import { clamp, isNegligibleBias, lagOf, streakOf, type Director } from './rule';

export const kind: Director = {
  title: 'Kind',
  blurb: 'Wants you to win, but only just.',
  rules: {
    'keep-close'({ game }) {
      const bias = clamp(5 * lagOf(game, 1.1), -0.4, 0.8);
      if (isNegligibleBias(bias)) return { bias: 0, reason: 'on-pace' };
      return { bias, reason: bias > 0 ? 'behind' : 'ahead' };
    },
    'ease-off'({ recent }) {
      const { losses } = streakOf(recent);
      if (losses === 0) return { bias: 0, reason: 'no-loss' };
      return { bias: Math.min(0.45, 0.15 * losses), reason: 'losses', count: losses };
    },
    'push-back'({ recent }) {
      const { wins, losses } = streakOf(recent);
      if (losses > 0 || wins < 3) return { bias: 0, reason: 'no-streak' };
      return { bias: -Math.min(0.2, 0.04 * (wins - 2)), reason: 'streak', count: wins };
    },
  },
};
