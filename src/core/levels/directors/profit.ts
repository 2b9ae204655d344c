import { clamp, isNil, lagOf, streakOf, type Director, type Inputs } from './rule';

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

const LOWERED = 'The wall is lowered while a boost lasts.';

function whereTheWallIs(inputs: Inputs): string {
  const { recent, game } = inputs;
  const { wins, losses } = streakOf(recent);
  if (game.wall) return `It gave way after ${PATIENCE} losses in a row, so that you stay.`;
  if (game.wall === false) return 'It stands at the wall levels, and this is not one.';
  // The next streak starts with a win, and one that follows a loss brings the wall nearer.
  const needed = streakForWall({ ...inputs, recent: [...recent, true] });
  return `It comes at ${needed} in a row, and you have won ${losses > 0 ? 0 : wins}.`;
}

export const profit: Director = {
  title: 'Profit',
  blurb: 'Wants your (play) money.',
  sells: true,
  rules: {
    'Easy wins'(inputs) {
      if (atWall(inputs)) return [0, 'You are hooked, so the help has stopped.'];
      const { wins, losses } = streakOf(inputs.recent);
      // RiggedGem by the goal is stronger, and a level that wins itself hooks nobody.
      const warmth = inputs.game.wants ? 0.1 : 0.3 - 0.02 * (losses > 0 ? 0 : wins);
      const rescue = clamp(4 * lagOf(inputs.game, 1.2), 0, 0.5);
      return [warmth + rescue, 'A run of wins will make you care about the next one.'];
    },
    'The wall'(inputs) {
      if (!atWall(inputs)) return [0, whereTheWallIs(inputs)];
      const push = -0.2 * wallHeight(inputs);
      if (isNil(push)) return [0, LOWERED];
      const { wins } = streakOf(inputs.recent);
      const why = inputs.game.wall ? 'This level is a wall' : `Your winning streak reached ${wins}`;
      return [push, `${why}. Now you are meant to lose.`];
    },
    'Near miss'(inputs) {
      if (!atWall(inputs)) return [0, 'It waits for the wall.'];
      const height = wallHeight(inputs);
      const push = clamp(12 * lagOf(inputs.game, 0.92), -0.8, 0.72) * height;
      if (isNil(push))
        return [0, height < 1 ? LOWERED : 'You are on pace to just miss, as it wants.'];
      const reason =
        push > 0
          ? 'You would lose by too much to pay, so it helps you closer.'
          : 'You might win, so it holds you back.';
      return [push, reason];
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
    'Known payer'({ spent, game }) {
      if (spent === 0) return [0, 'You have never paid.'];
      return [
        (-0.2 * spent) / (spent + 10),
        `You have paid $${spent}, so it squeezes${game.wall === undefined ? ', and the wall comes sooner' : ''}.`,
      ];
    },
  },
};
