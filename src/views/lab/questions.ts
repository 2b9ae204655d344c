import { BOTS } from '../../core/bots';
import { DEALER_NAMES, DEALERS, hasBias, type DealerName } from '../../core/dealers';
import { RULESET_NAMES } from '../../core/engine';
import type { ExperimentFields } from '../../core/lab/experiment';
import { describeValue } from '../../core/lab/measures';
import { estimateIn, type Finding, type Report } from '../../core/lab/report';
import type { DirectorName } from '../../core/levels';
import type { Estimate } from '../../core/statistics';
import { dealingName, percent, signed } from '../../core/words';

/** A measure's mean in the one setting that matches. */
type Lookup = (measure: string, setting: Report) => number;

export interface Question {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly fields: ExperimentFields;

  readonly conclude?: (mean: Lookup, findings: readonly Finding[]) => string;
}

function estimateOf(findings: readonly Finding[], measure: string, setting: Report): Estimate {
  const found = findings.find(({ report }) =>
    Object.entries(setting).every(([name, value]) => report[name] === value),
  );
  return found ? estimateIn(found, measure) : { mean: NaN, low: NaN, high: NaN };
}

export const lookupIn =
  (findings: readonly Finding[]): Lookup =>
  (measure, setting) =>
    estimateOf(findings, measure, setting).mean;

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const times = (ratio: number): string => `${ratio < 10 ? ratio.toFixed(1) : whole(ratio)} times`;
const sortedBy = <T>(items: readonly T[], value: (item: T) => number): T[] =>
  items.toSorted((a, b) => value(a) - value(b));

/** The slider's worth is the score at +1 less that at −1. Only a clear difference is called one. */
function concludeSpecials(_mean: Lookup, findings: readonly Finding[]): string {
  const [classic, arcade] = RULESET_NAMES.map((ruleset) => {
    const [low, high] = [-1, 1].map((bias) => estimateOf(findings, 'score', { ruleset, bias }));
    const text = `from ${whole(low.mean)} to ${whole(high.mean)} under the ${ruleset} rules`;
    const margin = Math.hypot(low.high - low.mean, high.high - high.mean);
    return { text, worth: high.mean - low.mean, margin };
  });
  const more = arcade.worth - classic.worth;
  const verdict =
    Math.abs(more) > Math.hypot(classic.margin, arcade.margin)
      ? `So it is worth about ${whole(Math.abs(more))} points ${more > 0 ? 'more' : 'less'} with specials.`
      : 'These games cannot tell under which it is worth more.';
  return `From −1 to +1, the slider takes the mean score ${classic.text}, and ${arcade.text}. ${verdict}`;
}

export const QUESTIONS: readonly Question[] = [
  {
    id: 'dealers',
    title: 'How do the seven dealers compare?',
    note: 'One bot against each, and the biased ones both ways.',
    fields: { dealer: 'all', bias: '-0.5,0.5', games: '100' },
    conclude(mean, findings) {
      const score = (finding: Finding): number => estimateIn(finding, 'score').mean;
      const ranked = sortedBy(findings, score);
      const [worst, best] = [ranked[0], ranked[ranked.length - 1]];
      return `The same bot scores ${whole(mean('score', { dealer: 'fair' }))} under a fair dealer, ${whole(score(worst))} under ${dealingName(worst.scenario.dealing)}, and ${whole(score(best))} under ${dealingName(best.scenario.dealing)}. The best dealer gives it ${times(score(best) / score(worst))} what the worst does.`;
    },
  },
  {
    id: 'slider',
    title: 'What does the slider do?',
    note: 'The bias from −1 to +1, for each dealer that has one.',
    fields: {
      dealer: 'dice,weighted,lookahead',
      bias: '-1,-0.5,0,0.5,1',
      moves: '10',
      games: '40',
    },
    conclude: (mean) =>
      DEALER_NAMES.filter(hasBias)
        .map((dealer) => {
          const [against, fair, inFavor] = [-1, 0, 1].map((bias) =>
            mean('score', { dealer, bias }),
          );
          return `${DEALERS[dealer].title} gives ${percent(against / fair)} of the fair score at −1, and ${times(inFavor / fair)} it at +1.`;
        })
        .join(' '),
  },
  {
    id: 'specials',
    title: 'How much more is the slider worth when there are specials?',
    note: 'Ten random moves, with the Weighted dealer from −1 to +1, under the classic and the arcade rules.',
    fields: {
      ruleset: 'all',
      dealer: 'weighted',
      bias: '-1,-0.5,0,0.5,1',
      moves: '10',
      games: '200',
    },
    conclude: concludeSpecials,
  },
  {
    id: 'moves-or-combos',
    title: 'Which matters more, fewer moves or fewer combos?',
    note: 'Stingy takes away both. A negative bias takes only combos.',
    fields: { bot: 'random,sure', dealer: 'fair,weighted,stingy', bias: '-1', games: '400' },
    conclude: (mean) =>
      (['random', 'sure'] as const)
        .map((bot) => {
          const [fair, weighted, stingy] = ['fair', 'weighted', 'stingy'].map((dealer) =>
            mean('score', { bot, dealer }),
          );
          const [combos, moves] = [fair - weighted, weighted - stingy];
          return `For the ${BOTS[bot].title} bot, fewer ${combos > moves ? 'combos' : 'moves'} matter more: losing combos changes its score by ${signed(-Math.round(combos))}, and losing moves as well by a further ${signed(-Math.round(moves))}.`;
        })
        .join(' '),
  },
  {
    id: 'skill',
    title: 'How much is skill worth?',
    note: 'Four bots, against each dealer.',
    fields: { bot: 'all', dealer: 'all', bias: '-0.5', moves: '15', games: '50' },
    conclude(mean) {
      const worth = (dealer: DealerName): number =>
        mean('score', { dealer, bot: 'ev' }) / mean('score', { dealer, bot: 'random' });
      const ranked = sortedBy(DEALER_NAMES, worth);
      const [least, most] = [ranked[0], ranked[ranked.length - 1]].map(
        (dealer) => `${DEALERS[dealer].title} (${times(worth(dealer))})`,
      );
      return `Under a fair dealer, the EV bot scores ${times(worth('fair'))} what the Random bot does. Skill pays most against ${most}, and least against ${least}.`;
    },
  },
  {
    id: 'boards',
    title: 'What do more colors or a bigger board do?',
    note: 'Scores, legal swaps and dead boards.',
    fields: { size: '5,6,8,10', colors: '4,5,6,7', games: '150' },
    conclude(mean) {
      const score = (cols: number, colors: number): string =>
        whole(mean('score', { cols, colors }));
      const dead = (cols: number): string =>
        describeValue('reshuffleRate', mean('reshuffleRate', { cols, colors: 7 }));
      return `On 8 × 8, the score goes from ${score(8, 4)} with 4 colors to ${score(8, 7)} with 7. With 6 colors, it goes from ${score(5, 6)} on 5 × 5 to ${score(10, 6)} on 10 × 10. With 7 colors, ${dead(5)} of moves leave a dead board on 5 × 5, and ${dead(10)} on 10 × 10.`;
    },
  },
  {
    id: 'directors',
    title: 'What does each director do to a player?',
    note: 'A weak bot (Random) and a strong one (Sure) play the whole campaign.',
    fields: { bot: 'random,sure', director: 'all', campaign: 'yes', games: '100' },
    conclude(mean) {
      const weak = (measure: string, director: DirectorName): number =>
        mean(measure, { bot: 'random', director });
      const gap = (director: DirectorName): string =>
        whole(100 * (mean('winRate', { bot: 'sure', director }) - weak('winRate', director)));
      const offers = (director: DirectorName): string =>
        `${weak('offers', director).toFixed(1)} offers, ${describeValue('nearMissRate', weak('nearMissRate', director))} of them after a near miss`;
      return `The Sure bot’s win rate leads the Random bot’s by ${gap('honest')} points under Honest, ${gap('kind')} under Kind and ${gap('profit')} under Profit. Profit shows the Random bot ${offers('profit')}. Honest shows it ${offers('honest')}.`;
    },
  },
  {
    id: 'tune',
    title: 'How many moves should my level allow?',
    note: 'The goal is 20 red and 20 blue. Read off a win rate, and play that level.',
    fields: { goal: '20red-20blue', moves: '15,20,25,30,35,40', bot: 'random,sure', games: '300' },
  },
];
