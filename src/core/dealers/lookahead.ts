import { rulesetOf } from '../rulesets';
import type { DealerDefinition } from './definition';
import { fair } from './fair';
import { dealGemByGem } from './gemByGem';
import { generous } from './generous';
import { stingy } from './stingy';
import { searchTree } from './tree';

/** Boards weighed, over a whole move. */
const LOOKAHEAD_BUDGET = 8400;

/** A friendly search keeps the cascade going, so it spreads the budget over many more deals. */
const NODES_PER_DEAL = { against: 1400, for: 280 };

const SHOWN = 6;

/** The bias is the chance that a deal is searched. The other deals are fair. */
export const lookahead = {
  title: 'Lookahead',
  blurb:
    'It thinks a move ahead, like a chess player, to help or to hurt you.',
  side: 'bias',
  search(terms, budget = LOOKAHEAD_BUDGET) {
    const { bias, scoring, random } = terms;
    const friendly = bias > 0;
    const share = friendly ? NODES_PER_DEAL.for : NODES_PER_DEAL.against;
    let left = budget;

    return (board, link) => {
      if (bias === 0 || random() >= Math.abs(bias)) {
        return dealGemByGem(board, fair.odds, terms, 'by-chance');
      }
      if (left <= 0) {
        const nearest = friendly ? generous : stingy;
        return dealGemByGem(board, nearest.odds, terms, 'out-of-budget');
      }
      const search = { sign: Math.sign(bias), scoring, random };
      const finished = left >= share;
      const { searchBoard, searchSpeed } = rulesetOf(board);
      const { ranked, nodes, exhaustive } = searchTree(
        searchBoard(board),
        link,
        Math.ceil(Math.min(share, left) * searchSpeed),
        search,
      );
      left = finished ? left - nodes / searchSpeed : 0;

      // The best, and an even spread down to the worst.
      const compared = ranked
        .filter((_, rank) => rank % Math.ceil(ranked.length / SHOWN) === 0)
        .map(({ gems, value }) => ({ gems, value }));
      const goal = friendly ? 'most-points' : 'fewest-points';
      return {
        gems: ranked[0].gems,
        reasons: {
          kind: 'search',
          goal,
          compared,
          nodes,
          exhaustive,
          finished,
        },
      };
    };
  },
} satisfies DealerDefinition;
