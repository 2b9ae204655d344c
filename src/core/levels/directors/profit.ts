import { clamp, lagOf, streakOf, type Director, type Inputs } from './rule';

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
  return wins >= streakForWall(inputs) && losses < PATIENCE;
}

/** Each boost has a strength from 0 to 1, and fades. */
const afterPurchase = ({ minutesSincePurchase }: Inputs): number =>
  clamp(1 - minutesSincePurchase / BOOST_MINUTES, 0, 1);
const afterBreak = ({ away }: Inputs): number =>
  clamp((away.hours - 12) / 48, 0, 1) * clamp(1 - away.movesSince / COMEBACK_MOVES, 0, 1);

/** The wall is lowered while a boost lasts. */
const wallHeight = (inputs: Inputs): number =>
  atWall(inputs) ? 1 - Math.max(afterPurchase(inputs), afterBreak(inputs)) : 0;

export const profit: Director = {
  title: 'Profit',
  blurb: 'Wants your (play) money.',
  sells: true,
  rules: {
    'Easy wins'(inputs) {
      if (atWall(inputs)) return [0, 'You are hooked, so the help has stopped.'];
      const { wins, losses } = streakOf(inputs.recent);
      const warmth = 0.3 - 0.02 * (losses > 0 ? 0 : wins);
      const rescue = clamp(4 * lagOf(inputs.game, 1.2), 0, 0.5);
      return [warmth + rescue, 'A run of wins will make you care about the next one.'];
    },
    'The wall'(inputs) {
      const needed = streakForWall(inputs);
      const { wins, losses } = streakOf(inputs.recent);
      if (!atWall(inputs))
        return [
          0,
          `It comes at ${needed} in a row, and you have won ${losses > 0 ? 0 : wins}. Paying, or playing on after a loss, brings it nearer.`,
        ];
      return [
        -0.2 * wallHeight(inputs),
        `Your winning streak reached ${needed}. Now you are meant to lose.`,
      ];
    },
    'Near miss'(inputs) {
      if (!atWall(inputs)) return [0, 'It waits for the wall.'];
      const lag = lagOf(inputs.game, 0.92);
      const reason =
        lag > 0
          ? 'You would lose by too much to pay, so it helps a little.'
          : 'You might win, so it holds you just short.';
      return [clamp(12 * lag, -0.8, 0.72) * wallHeight(inputs), reason];
    },
    'Purchase boost'(inputs) {
      const strength = afterPurchase(inputs);
      if (strength === 0) return [0, `You have not paid in the last ${BOOST_MINUTES} minutes.`];
      return [0.6 * strength, 'You just paid, and paying should feel good.'];
    },
    'Comeback boost'(inputs) {
      const strength = afterBreak(inputs);
      if (strength === 0) return [0, 'You are not just back from days away.'];
      return [0.6 * strength, 'You were away, and should be glad that you came back.'];
    },
    'Known payer'({ spent }) {
      if (spent === 0) return [0, 'You have never paid.'];
      return [
        (-0.2 * spent) / (spent + 10),
        `You have paid $${spent}, so it squeezes, and the wall comes sooner.`,
      ];
    },
  },
};
