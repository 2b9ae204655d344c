import { BOTS } from '../../core/bots';
import { DEALER_NAMES, DEALERS, hasBias } from '../../core/dealers';
import { RULESET_NAMES } from '../../core/engine';
import { describeValue } from '../../core/lab/measures';
import { estimateIn, type Report, type ScenarioResult } from '../../core/lab/report';
import { DIRECTOR_NAMES, DIRECTORS, type DirectorName } from '../../core/levels';
import { dealingName, listName, percent } from '../../core/words';

/** A measured number, give or take its 95% margin. Too few games make the margin NaN. */
interface Figure {
  readonly value: number;
  readonly margin: number;
}

/** A measure in the first setting that matches. */
function figureOf(results: readonly ScenarioResult[], measure: string, setting: Report): Figure {
  const found = results.find(({ report }) =>
    Object.entries(setting).every(([name, value]) => report[name] === value),
  );
  if (!found) return { value: NaN, margin: NaN };
  const { mean, high } = estimateIn(found, measure);
  return { value: mean, margin: high - mean };
}

const minus = (a: Figure, b: Figure): Figure => ({
  value: a.value - b.value,
  margin: Math.hypot(a.margin, b.margin),
});

function over(a: Figure, b: Figure): Figure {
  const value = a.value / b.value;
  return { value, margin: value * Math.hypot(a.margin / a.value, b.margin / b.value) };
}

/** Whether luck is too small to explain a difference. */
const isClear = ({ value, margin }: Figure): boolean => Math.abs(value) > margin;

/* What each ready question's run says, in words. A difference is named only where it is clear. */

type Results = readonly ScenarioResult[];

const scoreOf = (results: Results, setting: Report): Figure => figureOf(results, 'score', setting);
const whole = (value: number): string => Math.round(value).toLocaleString('en');
const times = ({ value }: Figure): string =>
  `${value < 10 ? value.toFixed(1) : whole(value)} times`;

/** The settings with the least and the most of something. */
function extremes(
  results: Results,
  figure: (result: ScenarioResult) => Figure,
): (Figure & { name: string })[] {
  const ranked = results
    .map((each) => ({ ...figure(each), name: dealingName(each.scenario.dealing) }))
    .sort((a, b) => a.value - b.value);
  return [ranked[0], ranked[ranked.length - 1]];
}

export function onDealers(results: Results): string {
  const [worst, best] = extremes(results, (each) => scoreOf([each], {}));
  const fair = `The same bot scores ${whole(scoreOf(results, { dealer: 'fair' }).value)} under a fair dealer`;
  if (!isClear(minus(best, worst))) return `${fair}. These games cannot tell the dealers apart.`;
  return `${fair}, ${whole(worst.value)} under ${worst.name}, and ${whole(best.value)} under ${best.name}.`;
}

export const onSlider = (results: Results): string =>
  DEALER_NAMES.filter(hasBias)
    .map((dealer) => {
      const [against, fair, inFavor] = [-1, 0, 1].map((bias) => scoreOf(results, { dealer, bias }));
      return `${DEALERS[dealer].title} gives ${percent(over(against, fair).value)} of the fair score at −1, and ${times(over(inFavor, fair))} it at +1.`;
    })
    .join(' ');

/** The slider's worth is the score at +1 less that at −1. */
export function onSpecials(results: Results): string {
  const [classic, arcade] = RULESET_NAMES.map((ruleset) => {
    const [low, high] = [-1, 1].map((bias) => scoreOf(results, { ruleset, bias }));
    return {
      text: `from ${whole(low.value)} to ${whole(high.value)} under the ${ruleset} rules`,
      ...minus(high, low),
    };
  });
  const more = minus(arcade, classic);
  const verdict = isClear(more)
    ? `So it is worth about ${whole(Math.abs(more.value))} points ${more.value > 0 ? 'more' : 'less'} with specials.`
    : 'These games cannot tell under which it is worth more.';
  return `From −1 to +1, the bias takes the mean score ${classic.text}, and ${arcade.text}. ${verdict}`;
}

export const onMovesOrCombos = (results: Results): string =>
  (['random', 'sure'] as const)
    .map((bot) => {
      const [fair, weighted, stingy] = ['fair', 'weighted', 'stingy'].map((dealer) =>
        scoreOf(results, { bot, dealer }),
      );
      const [combos, moves] = [minus(fair, weighted), minus(weighted, stingy)];
      // The middle score is in both losses, so its luck counts twice.
      const lead = {
        value: combos.value - moves.value,
        margin: Math.hypot(fair.margin, 2 * weighted.margin, stingy.margin),
      };
      const verdict =
        isClear(lead) && Math.max(combos.value, moves.value) > 0
          ? `fewer ${lead.value > 0 ? 'combos' : 'moves'} matter more`
          : 'these games cannot tell which costs more';
      return `For the ${BOTS[bot].title} bot, ${verdict}: it scores ${whole(fair.value)} under a fair dealer, ${whole(weighted.value)} with fewer combos, and ${whole(stingy.value)} with fewer moves as well.`;
    })
    .join(' ');

export function onSkill(results: Results): string {
  const worth = (dealer: Report[string]): Figure =>
    over(scoreOf(results, { dealer, bot: 'ev' }), scoreOf(results, { dealer, bot: 'random' }));
  const [least, most] = extremes(results, ({ report }) => worth(report.dealer));
  const range = isClear(minus(most, least))
    ? `That runs from ${times(least)} under ${least.name} to ${times(most)} under ${most.name}.`
    : 'These games cannot tell whether the dealer changes that.';
  return `Under a fair dealer, the Clever bot scores ${times(worth('fair'))} what the Random bot does. ${range}`;
}

export function onBoards(results: Results): string {
  const score = (cols: number, colors: number): string =>
    whole(scoreOf(results, { cols, colors }).value);
  function dead(cols: number): string {
    const { value } = figureOf(results, 'reshuffleRate', { cols, colors: 7 });
    return `${value === 0 ? 'none' : describeValue('reshuffleRate', value)} of these moves on ${cols} × ${cols}`;
  }
  return `On 8 × 8, the score goes from ${score(8, 4)} with 4 colors to ${score(8, 7)} with 7. With 6 colors, it goes from ${score(5, 6)} on 5 × 5 to ${score(10, 6)} on 10 × 10. With 7 colors, a dead board followed ${dead(5)}, and ${dead(10)}.`;
}

export function onDirectors(results: Results): string {
  const weak = (measure: string, director: DirectorName): Figure =>
    figureOf(results, measure, { bot: 'random', director });
  function winRates(bot: 'random' | 'sure'): string {
    const rate = (director: DirectorName): Figure =>
      figureOf(results, 'winRate', { bot, director });
    const changes = DIRECTOR_NAMES.filter((director) => director !== 'honest').map((director) => {
      const change = minus(rate(director), rate('honest'));
      const does = isClear(change)
        ? `${change.value > 0 ? 'raises' : 'lowers'} that to ${percent(rate(director).value)}`
        : 'makes no clear difference';
      return `${DIRECTORS[director].title} ${does}`;
    });
    return `Under Honest, the ${BOTS[bot].title} bot wins ${percent(rate('honest').value)} of its attempts: ${listName(changes)}.`;
  }
  function offers(director: DirectorName): string {
    const count = weak('offers', director).value;
    if (count === 0) return 'no offers';
    return `${describeValue('offers', count)} offers, with a near-miss rate of ${describeValue('nearMissRate', weak('nearMissRate', director).value)}`;
  }
  return `${winRates('random')} ${winRates('sure')} In a career, Profit shows the Random bot ${offers('profit')}. Honest shows it ${offers('honest')}.`;
}
