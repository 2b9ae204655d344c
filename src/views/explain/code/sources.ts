import { DEALER_NAMES, DEALERS, searches, type DealerName } from '../../../core/dealers';
import type { Address } from '../../../core/formats';
import { STARTERS } from '../../dealer/starters';
import { declarations, wholeFile } from './listings';

export interface Source {
  readonly title: string;
  readonly code: string;
  /** Set for a dealer's code: where to write one like it. */
  readonly editor?: Address['params'];
}

export interface Rule extends Source {
  /** The small functions that it calls. */
  readonly helpers: string;
}

const engine = (file: string, ...names: string[]): string =>
  declarations(`engine/${file}`, ...names);

const rule = (name: string, ...helpers: string[]): Rule => ({
  title: name,
  code: engine(name, name),
  helpers: helpers.join('\n\n'),
});

/** The whole game. Each is alone in a file of its name. */
export const RULES = {
  swap: rule('swap', engine('board', 'Board', 'withGems')),
  scan: rule('scan', engine('scan', 'nextIsAlike', 'flagsOf'), engine('grid', 'gridOf')),
  clear: rule('clear', engine('clear', 'pointsPerGem')),
  drop: rule('drop', engine('drop', 'Fall')),
  fill: rule('fill', engine('fill', 'holesOf', 'filledAt')),
  cascade: rule('cascade', engine('scan', 'flaggedCells'), engine('cascadeSteps', 'cascadeSteps')),
  reshuffle: rule(
    'reshuffle',
    engine('arrange', 'isPlayable'),
    engine('reshuffle', 'mix', 'layOut'),
  ),
};

/** What puts the rules together into a move. */
export const MOVES = {
  swap: { title: 'swap, and the whole move', code: engine('move', 'playSwap') },
  bomb: { title: 'A bomb', code: engine('bomb', 'playBomb') },
  dead: {
    title: 'reshuffle, if no swap works',
    code: `${engine('move', 'reshuffleIfDead')}\n\n${engine('swap', 'isDead', 'isLegal')}`,
  },
  settle: { title: 'Bringing a board to rest', code: engine('move', 'settle') },
  start: { title: 'A starting board', code: engine('start', 'startingBoard') },
  failsafe: { title: 'fill, to end a long cascade', code: engine('fill', 'quietGems') },
};

const arcade = (title: string, ...parts: [file: string, ...names: string[]][]): Source => ({
  title: `${title} (arcade)`,
  code: parts.map(([file, ...names]) => declarations(`arcade/${file}`, ...names)).join('\n\n'),
});

/** What the arcade rules add or replace. They scan and fill as the classic ones do. */
export const ARCADE = {
  swap: arcade('swap', ['swap', 'swap', 'isLegal', 'isCombination']),
  match: arcade('match', ['matches', 'findMatches', 'rewardOf']),
  combine: arcade('combine', ['combine', 'combine', 'prismAndGem']),
  fire: arcade('fire', ['fire', 'fire', 'commonestFirst']),
  marks: { title: 'The table of marks', code: engine('marks', 'MARKS') },
  strike: arcade('strike', ['link', 'strike', 'effectOn']),
  forge: arcade('forge', ['link', 'forge']),
  drop: arcade('drop', ['drop', 'drop']),
  cascade: arcade('cascade', ['move', 'cascade'], ['link', 'playLink']),
  reshuffle: arcade('reshuffle', ['reshuffle', 'reshuffle']),
  move: arcade('swap, and the whole move', ['move', 'playSwap']),
  bomb: arcade('fire, by a bomb', ['move', 'playBomb']),
  dead: arcade('reshuffle, if no swap works', ['move', 'reshuffleIfDead'], ['swap', 'isDead']),
  failsafe: arcade('fill, to end a long cascade', ['quiet', 'quietGems', 'quietestColors']),
};

/** A dealer's own rule. One that gives odds is shown with what it gets to see. */
export const dealerSource = (name: DealerName): Source => ({
  title: DEALERS[name].title,
  editor: name in STARTERS ? { from: name } : {},
  code: [
    declarations(`dealers/${name}`, name),
    ...(searches(name) ? [] : [engine('deal', 'HoleView')]),
  ].join('\n\n'),
});

/** What deals for a director in an arcade level. */
export const GOAL_DEALER: Source = {
  title: 'Weighted, for a goal',
  code: wholeFile('dealers/forGoal'),
};

/** All the code on show, by subject. */
export const TOPICS: Readonly<Record<string, readonly Source[]>> = {
  'The seven functions': Object.values(RULES),
  'Whole moves': Object.values(MOVES),
  Dealers: [...DEALER_NAMES.map(dealerSource), GOAL_DEALER],
  'The arcade rules': Object.values(ARCADE),
  'Searches and draws': [
    {
      title: 'Drawing by the odds',
      code: declarations('dealers/gemByGem', 'dealGemByGem', 'drawGem'),
    },
    { title: 'Cruel’s search', code: wholeFile('dealers/cruel') },
    { title: 'Lookahead’s search', code: wholeFile('dealers/tree') },
    { title: 'Building a layout', code: engine('arrange', 'arrange') },
  ],
};
