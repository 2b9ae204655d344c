// Someone's program. `.ci/package` type-checks it against the installed package, and runs it.
import {
  arcade,
  chooseSwap,
  dealers,
  detect,
  legalSwaps,
  newGame,
  parseBoard,
  parseLevel,
  play,
  progress,
  simulate,
  tune,
} from 'loaded-gems';
import type { Dealer, Diff, Game, Swap } from 'loaded-gems';

const reds: Dealer = ({ gain }) => gain.map((_, gem) => (gem === 0 ? 3 : 1));
const swaps: Swap[] = legalSwaps(parseBoard('00102/12345/23451/34512/45123'));
const game = newGame({ seed: 7, ruleset: arcade });
const diffs: Diff[] = play(game, chooseSwap(game), { dealer: reds }).diffs;
const { mean }: { mean: number } = simulate({ games: 2, dealer: dealers.stingy }).score;

const level = parseLevel(1);
const saved: Game = JSON.parse(JSON.stringify(newGame({ seed: 7, level })));
const { moves } = tune(level, { games: 2, bot: ({ board }) => legalSwaps(board)[0] });
if (progress(saved).movesLeft !== level.moves || !moves) throw new Error('A level went wrong.');

// @ts-expect-error A game needs a seed.
export const seedless = () => newGame({});

if (!(swaps.length > 0 && diffs[0].kind === 'swap' && mean > 0) || detect(game).rigged)
  throw new Error('The library gave a wrong answer.');
