const dealer = (comment: string, takes: string, body: string): string =>
  `${comment.replace(/^/gm, '// ')}\nexport default function odds(${takes}) {${body}\n}\n`;

/** Working dealers to start from: the example, the other gem-by-gem ones, and some new ideas. */
export const STARTERS = {
  weighted: dealer(
    'Return one weight per color.\ngain[color]: the gems it lines up.',
    '{ gain }, bias',
    `
  return gain.map((gems) => Math.exp(bias * gems));`,
  ),
  fair: dealer(
    'Every color is equally likely.',
    '{ gain }',
    `
  return gain.map(() => 1);`,
  ),
  stingy: dealer(
    'Of the colors with the least gain,\none that leaves the fewest swaps.',
    '{ gain, moves }',
    `
  const least = Math.min(...gain);
  const swaps = moves.map((count, color) =>
    gain[color] > least ? Infinity : count);
  const fewest = Math.min(...swaps);
  return swaps.map((count) => (count === fewest ? 1 : 0));`,
  ),
  generous: dealer(
    'Completes a match whenever it can.',
    '{ gain }',
    `
  const most = Math.max(...gain);
  return gain.map((gems) => (gems === most ? 1 : 0));`,
  ),
  dice: dealer(
    'Draws a gem, then rolls dice to trade it.\nThese are the odds of where that ends.',
    '{ gain }, bias',
    `
  const miss = 1 - Math.abs(bias);
  const merits = gain.map((gems) => gems * Math.sign(bias));
  const keepsFirst = miss ** gain.length / gain.length;
  return merits.map((merit) => {
    const above = merits.filter((m) => m > merit).length;
    const tied = merits.filter((m) => m === merit).length;
    return miss ** above * (1 - miss ** tied) / tied + keepsFirst;
  });`,
  ),
  drought: dealer(
    'Against you, it evens out the colors.\nFor you, the commonest takes over.',
    '{ gain, board }, bias',
    `
  const gems = board.flat();
  return gain.map((_, color) => {
    const count = gems.filter((gem) => gem === color).length;
    return Math.exp(bias * count / 3);
  });`,
  ),
  neighborly: dealer(
    'Looks only at the gems around the hole.',
    '{ gain, board, col, row }, bias',
    `
  const around = [
    board[row][col - 1],
    board[row][col + 1],
    board[row + 1]?.[col],
  ];
  return gain.map((_, color) =>
    around.includes(color) ? Math.exp(bias) : 1);`,
  ),
  sly: dealer(
    'Fair at the sides of the board, and\nrigged in the middle, where it counts.',
    '{ gain, board, col }, bias',
    `
  const inMiddle = col >= 2 && col < board[0].length - 2;
  return gain.map((gems) =>
    inMiddle && gems > 0 ? Math.exp(2 * bias) : 1);`,
  ),
};

export type StarterName = keyof typeof STARTERS;

export const STARTER_NAMES = Object.keys(STARTERS) as StarterName[];
