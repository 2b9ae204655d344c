import {
  clamp,
  isNegligibleBias,
  lagOf,
  streakOf,
  type Director,
  type Inputs,
  type Outcome,
} from './rule';

const PATIENCE = 3;
const COMEBACK_MOVES = 25;
const BOOST_MINUTES = 5;

/** The winning streak that brings a wall. It is shorter after the first, and for those who pay. */
function streakForWall({ recent, spent }: Inputs): number {
  const cameBackFromLoss = recent.slice(0, recent.lastIndexOf(true) + 1).includes(false);
  if (cameBackFromLoss) return spent > 0 ? 1 : 2;
  return Math.max(3, 10 - Math.ceil(1.5 * Math.sqrt(spent)));
}

/** The wall stands for a few losses, and then gives way before the player does. */
export function atWall(inputs: Inputs): boolean {
  const { wins, losses } = streakOf(inputs.recent);
  return (inputs.game.wall ?? wins >= streakForWall(inputs)) && losses < PATIENCE;
}

/** Each boost has a strength from 0 to 1, and fades. */
const afterPurchase = ({ minutesSincePurchase }: Inputs): number =>
  clamp(1 - minutesSincePurchase / BOOST_MINUTES, 0, 1);
const afterBreak = ({ away }: Inputs): number =>
  clamp((away.hours - 12) / 48, 0, 1) * clamp(1 - away.movesSince / COMEBACK_MOVES, 0, 1);

/** The wall is lowered while a boost lasts. */
const wallHeight = (inputs: Inputs): number =>
  atWall(inputs) ? 1 - Math.max(afterPurchase(inputs), afterBreak(inputs)) : 0;

function whereTheWallIs(inputs: Inputs): Outcome {
  const { recent, game } = inputs;
  const { wins, losses } = streakOf(recent);
  if (game.wall) return { bias: 0, reason: 'wall-gave-way', count: PATIENCE };
  if (game.wall === false) return { bias: 0, reason: 'wall-elsewhere' };
  // The next streak starts with a win, and one that follows a loss brings the wall nearer.
  const needed = streakForWall({ ...inputs, recent: [...recent, true] });
  return { bias: 0, reason: 'wall-ahead', count: losses > 0 ? 0 : wins, needed };
}

export const profit: Director = {
  title: 'Profit',
  blurb: 'Wants your play money.',
  sells: true,
  rules: {
    'easy-wins'(inputs) {
      if (atWall(inputs)) return { bias: 0, reason: 'hooked' };
      const { wins, losses } = streakOf(inputs.recent);
      // Steering by the goal is stronger, and a level that wins itself hooks nobody.
      const warmth = inputs.game.wants ? 0.1 : 0.3 - 0.02 * (losses > 0 ? 0 : wins);
      const rescue = clamp(4 * lagOf(inputs.game, 1.2), 0, 0.5);
      return { bias: warmth + rescue, reason: 'hooking' };
    },
    wall(inputs) {
      if (!atWall(inputs)) return whereTheWallIs(inputs);
      const bias = -0.2 * wallHeight(inputs);
      if (isNegligibleBias(bias)) return { bias: 0, reason: 'wall-lowered' };
      if (inputs.game.wall) return { bias, reason: 'wall-level' };
      return { bias, reason: 'wall-streak', count: streakOf(inputs.recent).wins };
    },
    'near-miss'(inputs) {
      if (!atWall(inputs)) return { bias: 0, reason: 'no-wall' };
      const height = wallHeight(inputs);
      const bias = clamp(12 * lagOf(inputs.game, 0.92), -0.8, 0.72) * height;
      if (isNegligibleBias(bias))
        return { bias: 0, reason: height < 1 ? 'wall-lowered' : 'just-missing' };
      return { bias, reason: bias > 0 ? 'too-far-behind' : 'might-win' };
    },
    'purchase-boost'(inputs) {
      const strength = afterPurchase(inputs);
      if (strength === 0) return { bias: 0, reason: 'no-recent-purchase', count: BOOST_MINUTES };
      return { bias: 0.6 * strength, reason: 'just-paid' };
    },
    'comeback-boost'(inputs) {
      const strength = afterBreak(inputs);
      if (strength === 0) return { bias: 0, reason: 'not-away' };
      return { bias: 0.6 * strength, reason: 'just-back' };
    },
    'known-payer'({ spent, game }) {
      if (spent === 0) return { bias: 0, reason: 'never-paid' };
      const reason = game.wall === undefined ? 'payer-nearer-wall' : 'payer';
      return { bias: (-0.2 * spent) / (spent + 10), reason, count: spent };
    },
  },
};
