import { useCallback, type ReactNode } from 'react';
import { NavButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import type { ScenarioResult } from '../../core/lab/report';
import { capitalized } from '../../core/words';
import { useAnswer } from '../../platform/useAnswer';
import { tuneMoves } from '../../store/lab/tuneMoves';
import { linesOf, settingName } from './names';
import { recommendMoves, recommendNearest, type Recommendation } from './recommend';

/** A recommendation for each line along an axis, by its name. Those of moves come one by one. */
export function useRecommendations(
  results: readonly ScenarioResult[],
  axis: string | undefined,
  share: number,
): ReadonlyMap<string, Recommendation> | undefined {
  return useAnswer<Map<string, Recommendation>>(
    useCallback(
      async (signal, show) => {
        const recommendations = new Map<string, Recommendation>();
        if (!axis) return recommendations;
        for (const [name, line] of linesOf(results, axis)) {
          const recommendation =
            axis === 'moves'
              ? await tuneMoves(line[0], share, signal).then(
                  (tuning) => recommendMoves(line, tuning, share),
                  ({ message }: Error) => ({ text: message }),
                )
              : recommendNearest(line, axis, share);
          show(recommendations.set(name, recommendation));
        }
        return recommendations;
      },
      [results, axis, share],
    ),
  );
}

interface Props {
  readonly results: readonly ScenarioResult[];
  readonly axis: string;
  readonly recommendations?: ReadonlyMap<string, Recommendation>;
}

/** For each line of the chart, the setting at which the bot wins as often as the designer wants. */
export function Recommendations({ results, axis, recommendations }: Props): ReactNode {
  const items = [...linesOf(results, axis)].map(([name, [{ scenario }]]): Item => {
    const { text = 'Counting the moves that it needs…', address } =
      recommendations?.get(name) ?? {};
    return {
      title: capitalized(name || settingName(scenario, ['bot'])),
      note: text,
      end: address && <NavButton href={address}>Play it</NavButton>,
    };
  });
  return <ItemList label="Recommended settings" items={items} />;
}
