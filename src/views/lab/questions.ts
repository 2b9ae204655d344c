import type { ExperimentFields } from '../../core/lab/experiment';
import type { ScenarioResult } from '../../core/lab/report';
import {
  onBoards,
  onDealers,
  onDirectors,
  onMovesOrCombos,
  onSkill,
  onSlider,
  onSpecials,
} from './conclusions';

export interface Question {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly fields: ExperimentFields;
  readonly conclude?: (results: readonly ScenarioResult[]) => string;
}

export const QUESTIONS: readonly Question[] = [
  {
    id: 'dealers',
    title: 'How do the seven dealers compare?',
    note: 'One bot plays each. Three have a bias, tried at −0.5 (against you) and +0.5 (for you).',
    fields: { dealer: 'all', bias: '-0.5,0.5', games: '100' },
    conclude: onDealers,
  },
  {
    id: 'slider',
    title: 'What does the bias do?',
    note: 'From −1 to +1, for each dealer that has one.',
    fields: {
      dealer: 'dice,weighted,lookahead',
      bias: '-1,-0.5,0,0.5,1',
      moves: '10',
      games: '40',
    },
    conclude: onSlider,
  },
  {
    id: 'specials',
    title: 'Do specials make the bias worth more?',
    note: 'Ten random moves with the Weighted dealer, in Classic and in Arcade.',
    fields: {
      ruleset: 'all',
      dealer: 'weighted',
      bias: '-1,-0.5,0,0.5,1',
      moves: '10',
      games: '200',
    },
    conclude: onSpecials,
  },
  {
    id: 'moves-or-combos',
    title: 'Which matters more, fewer moves or fewer combos?',
    note: 'Stingy takes away both. A negative bias takes only combos.',
    fields: { bot: 'random,sure', dealer: 'fair,weighted,stingy', bias: '-1', games: '400' },
    conclude: onMovesOrCombos,
  },
  {
    id: 'skill',
    title: 'How much is skill worth?',
    note: 'Four bots, against each dealer.',
    fields: { bot: 'all', dealer: 'all', bias: '-0.5', moves: '15', games: '50' },
    conclude: onSkill,
  },
  {
    id: 'boards',
    title: 'What do more colors or a bigger board do?',
    note: 'Scores, legal swaps and dead boards.',
    fields: { size: '5,6,8,10', colors: '4,5,6,7', games: '150' },
    conclude: onBoards,
  },
  {
    id: 'directors',
    title: 'What does each director do to a player?',
    note: 'A weak bot (Random) and a strong one (Sure) play the whole campaign.',
    fields: { bot: 'random,sure', director: 'all', campaign: 'yes', games: '100' },
    conclude: onDirectors,
  },
  {
    id: 'tune',
    title: 'How many moves should my level allow?',
    note: 'The goal is 20 red and 20 blue. Read off a win rate, and play that level.',
    fields: { goal: '20red-20blue', moves: '15,20,25,30,35,40', bot: 'random,sure', games: '300' },
  },
];
