import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { EstimateChart, type Point } from '../../components/charts/EstimateChart';
import { Button, NavButton } from '../../components/ui/Button';
import { DataTable } from '../../components/ui/DataTable';
import { Select } from '../../components/ui/Field';
import { Fields, Fold, Note } from '../../components/ui/Layout';
import { range } from '../../core/engine';
import { describeEstimate, describeMeans, mainMeasures, MEASURES } from '../../core/lab/measures';
import { estimateIn, type ScenarioResult } from '../../core/lab/report';
import { axisOf, placeAlong, variedAmong } from '../../core/lab/sweep';
import { percent } from '../../core/words';
import { notifyProblem } from '../../platform/notices';
import { chartChoices, typicalGame } from '../../store/lab/experiment';
import { watchFromLab } from '../../store/replay/sharing';
import { Distributions } from './Distributions';
import { fieldTitle, linesOf, namesOf, settingName, unitOf } from './names';
import { levelAddress } from './recommend';
import { Recommendations, useRecommendations } from './Recommendations';

function watchTypical(result: ScenarioResult): void {
  const [, experiment] = location.hash.split('?');
  typicalGame(result).then((game) => watchFromLab(game, experiment), notifyProblem);
}

function pointsOf(results: readonly ScenarioResult[], measure: string, axis?: string): Point[] {
  const point = (result: ScenarioResult, at: Point['at'], series: string): Point => ({
    ...estimateIn(result, measure),
    at,
    series,
    onPick: () => watchTypical(result),
  });
  if (axis) {
    return [...linesOf(results, axis)].flatMap(([name, line]) =>
      line.map((each) => point(each, placeAlong(each, axis), name)),
    );
  }
  // Bots share a row, where something else varies too.
  const others = variedAmong(results).filter((name) => name !== 'bot');
  const names = namesOf(results);
  return results.map((each, i) =>
    others.length > 0
      ? point(each, settingName(each.scenario, others), settingName(each.scenario, ['bot']))
      : point(each, names[i], ''),
  );
}

/** The interval goes under the mean, so that a phone has room for several columns. */
function estimateCell(result: ScenarioResult, measure: string): ReactNode {
  const [mean, interval] = describeEstimate(measure, estimateIn(result, measure)).split(' ');
  return (
    <>
      {mean}{' '}
      {interval && (
        <>
          <br />
          <small>{interval}</small>
        </>
      )}
    </>
  );
}

/** One measure as a chart, and the main ones as a table. */
export function ResultsChart({
  results,
  isDone,
}: {
  readonly results: readonly ScenarioResult[];
  readonly isDone: boolean;
}): ReactNode {
  const measures = Object.keys(MEASURES).filter((name) =>
    results.some(({ report }) => name in report),
  );
  const { measure = measures[0], target } = useStore(chartChoices);
  const axis = axisOf(results);

  const columns = [...new Set([...mainMeasures(measures), measure])];
  const names = namesOf(results);
  const isTunable =
    measure === 'winRate' && axis !== undefined && ['bias', 'moves', 'goal'].includes(axis);
  const [{ scenario }] = results;
  const recommendations = useRecommendations(
    results,
    isTunable && isDone ? axis : undefined,
    target,
  );
  const counted = [...(recommendations ?? [])].flatMap(([series, { curve = [] }]) =>
    curve.map(({ limit, mean }) => ({ series, at: limit, mean })),
  );

  return (
    <>
      <Fields>
        <Select
          label="Measure"
          options={measures.map((value) => ({ value, label: MEASURES[value].title }))}
          value={measure}
          onChange={(chosen) => chartChoices.setState({ measure: chosen })}
        />
        {isTunable && (
          <Select
            label="Aim to win"
            options={range(9).map((n) => ({ value: (n + 1) / 10, label: percent((n + 1) / 10) }))}
            value={target}
            onChange={(chosen) => chartChoices.setState({ target: chosen })}
          />
        )}
      </Fields>
      <EstimateChart
        points={pointsOf(results, measure, axis)}
        measure={measure}
        axis={axis && fieldTitle(axis)}
        target={isTunable ? target : undefined}
        counted={counted}
      />
      <Note>
        {describeMeans(
          Math.max(...results.map(({ report }) => Number(report.games))),
          unitOf(scenario),
        )}{' '}
        Pick a point to watch a typical game.
        {measure === 'winRate' &&
          ' A bot’s win rate is not a person’s: use it to compare settings.'}
      </Note>
      {isTunable && isDone && <Recommendations {...{ results, axis, recommendations }} />}
      <div>
        <Fold title="The table">
          <DataTable
            label="Results"
            head={['Setting', ...columns.map((name) => MEASURES[name].title), 'Open']}
            rows={results.map((result, i) => [
              names[i],
              ...columns.map((name) => estimateCell(result, name)),
              <>
                <Button
                  variant="quiet"
                  aria-label={`Watch a typical game: ${names[i]}`}
                  disabled={result.report.games === 0}
                  onClick={() => watchTypical(result)}
                >
                  Watch
                </Button>
                {result.scenario.level && (
                  <NavButton
                    variant="quiet"
                    aria-label={`Play: ${names[i]}`}
                    href={levelAddress(result.scenario)}
                  >
                    Play
                  </NavButton>
                )}
              </>,
            ])}
          />
        </Fold>
        <Distributions results={results} />
      </div>
    </>
  );
}
