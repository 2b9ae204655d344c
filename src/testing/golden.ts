import { createHash } from 'node:crypto';
import { PLAIN_BOT_NAMES } from '../core/bots';
import { DEALER_NAMES, dealingOf, FAIR, hasBias } from '../core/dealers';
import { BLIND_MOVES, newBlindGame, resolveBlind, secretOf } from '../core/detector/blindTest';
import { range } from '../core/engine';
import { makeBoardText, parseSetup } from '../core/formats';
import { advance, advise, limitedPlay, newGame, resolveMove } from '../core/game';
import { playOut } from '../core/game/playOut';
import { parseExperiment } from '../core/lab/experiment';
import { reportOf } from '../core/lab/report';
import { playScenario } from '../core/lab/simulate';
import { Summary } from '../core/lab/summary';
import { makeMoveData } from '../core/replay/moveData';

const RULES = [
  {},
  { cols: '5', rows: '5', colors: '7' },
  { cols: '10', rows: '10', colors: '4' },
  { cols: '6', rows: '9', colors: '5', scoring: 'flat' },
  { cols: '10', rows: '5' },
];
const SUPPLIED = ['00..2/12345/23451/34512/45123', '00000/00000/00000/00000/00000'];
export const DEALINGS = DEALER_NAMES.flatMap((name) =>
  (hasBias(name) ? [-1, 0.35] : [0]).map((bias) => dealingOf(name, bias)),
);

/** A dealer that is added later has no line in the golden files. */
const GOLDEN_DEALERS = ['fair', 'stingy', 'cruel', 'generous', 'dice', 'weighted', 'lookahead'];
export const GOLDEN_DEALINGS = DEALINGS.filter(({ dealer }) => GOLDEN_DEALERS.includes(dealer));

export const nameOf = (...fields) => fields.flatMap(Object.values).join(' ');
const mapOf = (items, entry) => Object.fromEntries(items.flatMap(entry));

/** The score and the last board, to read, and a digest of every swap, dealer, gem and reshuffle. */
export function fingerprint({ setup, turns, tally, position }) {
  const record = JSON.stringify(turns.map((turn) => makeMoveData(setup.rules, turn)));
  const digest = createHash('sha256').update(record).digest('hex').slice(0, 12);
  return `${tally.score} ${makeBoardText(position.board)} ${digest}`;
}

function simulations(fields, each) {
  const { scenarios, games } = parseExperiment(fields);
  return scenarios.map((scenario) =>
    each(
      scenario,
      range(games).map((index) => playScenario(scenario, index)),
    ),
  );
}

function report(scenario, runs) {
  const summary = new Summary();
  for (const { outcome } of runs) summary.add(outcome);
  return JSON.stringify(reportOf(scenario, summary));
}

/** What seeds give today, by the name of the file in `golden/` that holds what they gave on release. */
export const SEEDED = {
  starts: () =>
    mapOf([...RULES, ...SUPPLIED.map((board) => ({ board }))], (fields) =>
      ['1', 'daily-2027-03-01', 'Größe ✓'].map((seed) => [
        nameOf({ seed }, fields),
        makeBoardText(newGame(parseSetup(fields, seed)).start),
      ]),
    ),

  deals: () =>
    mapOf(RULES, (fields) =>
      GOLDEN_DEALINGS.flatMap((dealing) =>
        PLAIN_BOT_NAMES.map((bot) => {
          const start = newGame(parseSetup(fields, 'golden'));
          // With four colors a cascade is many times as long.
          const moves = fields.colors === '4' ? 1 : bot === 'ev' ? 3 : 6;
          const { game } = playOut(start, limitedPlay(moves), dealing, bot);
          return [nameOf(fields, dealing, { bot }), fingerprint(game)];
        }),
      ),
    ),

  bombs: () =>
    mapOf(RULES, (fields) => {
      const bomb = (game, cell) =>
        advance(game, resolveMove(game.position, { kind: 'bomb', cell }, FAIR));
      const start = newGame(parseSetup(fields, 'golden'));
      return [[nameOf({ bombs: 'bombs' }, fields), fingerprint([0, 12, 24].reduce(bomb, start))]];
    }),

  levels: () =>
    Object.fromEntries(
      simulations({ level: 'all', director: 'all', bot: 'random,sure', games: '1' }, (t, [run]) => [
        `${t.level.number} ${t.director} ${t.bot}`,
        fingerprint(run.games[0]),
      ]),
    ),

  blind: () =>
    mapOf([...'abcdefghijklmnopqrstuvwxyz', 'class-7b'], (scenario) => {
      const game = range(BLIND_MOVES).reduce((before) => {
        const { pair } = advise(before.position, 'random');
        return advance(before, resolveBlind(scenario, before.position, { kind: 'swap', pair }));
      }, newBlindGame(scenario));
      return [[scenario, `${nameOf(secretOf(scenario).dealing)} ${fingerprint(game)}`]];
    }),

  campaigns: () =>
    Object.fromEntries(
      simulations({ campaign: 'yes', director: 'all', games: '3' }, (scenario, runs) => [
        scenario.director,
        runs.map(({ games }) => games.map((game) => fingerprint(game).replace(/ .* /, ' ')).join()),
      ]),
    ),

  reports: () =>
    [
      { dealer: 'fair,stingy,dice', bias: '0.5', bot: 'random,sure', games: '12' },
      { level: '11', director: 'all', games: '12' },
      { goal: '10red-9blue', moves: '12', size: '6', games: '12', seed: 'own' },
      { campaign: 'yes', director: 'profit', games: '3' },
    ].flatMap((fields) => simulations(fields, report)),
};
