import { PLAIN_BOT_NAMES } from '../core/bots';
import { FAIR } from '../core/dealers';
import { parseSetup } from '../core/formats';
import { advance, limitedPlay, newGame, playOut, resolveMove } from '../core/game';
import { fingerprint, GOLDEN_DEALINGS, nameOf } from './golden';

const STARTS = [
  {},
  { cols: '6', rows: '9', colors: '5', scoring: 'flat' },
  { board: '_.....p/.0k...../...x.../s.._.1h./.j.j.jj.j.../.3b...._', colors: '5' },
  { board: '_..._/..x../.2k.../..s../_..._', colors: '7' },
];

const startOf = (fields) => newGame(parseSetup({ ...fields, ruleset: 'arcade' }, 'golden'));

/** As `SEEDED`, under the arcade rules. */
export const SEEDED_ARCADE = {
  'arcade-deals': () =>
    Object.fromEntries(
      STARTS.flatMap((fields) =>
        GOLDEN_DEALINGS.flatMap((dealing) =>
          PLAIN_BOT_NAMES.map((bot) => {
            const moves = bot === 'ev' || dealing.dealer === 'lookahead' ? 3 : 8;
            const { game } = playOut(startOf(fields), limitedPlay(moves), dealing, bot);
            return [nameOf(fields, dealing, { bot }), fingerprint(game)];
          }),
        ),
      ),
    ),

  'arcade-bombs': () =>
    Object.fromEntries(
      STARTS.map((fields) => {
        const bomb = (game, cell) =>
          advance(game, resolveMove(game.position, { kind: 'bomb', cell }, FAIR));
        return [
          nameOf({ bombs: 'bombs' }, fields),
          fingerprint([0, 12, 24].reduce(bomb, startOf(fields))),
        ];
      }),
    ),
};
