import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { EstimateChart, type Point } from '../../components/charts/EstimateChart';
import { Button, NavButton } from '../../components/ui/Button';
import { DataTable } from '../../components/ui/DataTable';
import { Select } from '../../components/ui/Field';
import { Fields, Fold, Note } from '../../components/ui/Layout';
import { range } from '../../core/engine';
import { describeEstimate, describeMeans, mainMeasures, MEASURES } from '../../core/lab/measures';
import { estimateIn, type Finding } from '../../core/lab/report';
import { axisOf, placeAlong, variedAmong } from '../../core/lab/sweep';
import { percent } from '../../core/words';
import { notifyProblem } from '../../platform/notices';
import { chartChoices, typicalGame } from '../../store/lab/experiment';
import { watchReplay } from '../../store/replay/sharing';
import { Distributions } from './Distributions';
import { levelAddress } from './levelAddress';
import { fieldTitle, linesOf, namesOf, settingName, unitOf } from './names';
import { ReadOff } from './ReadOff';
import { useReadings } from './useReadings';

function watchTypical(finding: Finding): void {
  typicalGame(finding).then(watchReplay, notifyProblem);
}

function pointsOf(findings: readonly Finding[], measure: string, axis?: string): Point[] {
  const point = (finding: Finding, at: Point['at'], series: string): Point => ({
    ...estimateIn(finding, measure),
    at,
    series,
    onPick: () => watchTypical(finding),
  });
  if (axis) {
    return [...linesOf(findings, axis)].flatMap(([name, line]) =>
      line.map((each) => point(each, placeAlong(each, axis), name)),
    );
  }
  // Bots share a row, where something else varies too.
  const others = variedAmong(findings).filter((name) => name !== 'bot');
  const names = namesOf(findings);
  return findings.map((each, i) =>
    others.length > 0
      ? point(each, settingName(each.scenario, others), settingName(each.scenario, ['bot']))
      : point(each, names[i], ''),
  );
}

/** One measure as a chart, and the main ones as a table. */
export function Means({
  findings,
  isDone,
}: {
  readonly findings: readonly Finding[];
  readonly isDone: boolean;
}): ReactNode {
  const measures = Object.keys(MEASURES).filter((name) =>
    findings.some(({ report }) => name in report),
  );
  const { measure = measures[0], target } = useStore(chartChoices);
  const axis = axisOf(findings);

  const columns = [...new Set([...mainMeasures(measures), measure])];
  const names = namesOf(findings);
  const isTunable =
    measure === 'winRate' && axis !== undefined && ['bias', 'moves', 'goal'].includes(axis);
  const [{ scenario }] = findings;
  const readings = useReadings(findings, isTunable && isDone ? axis : undefined, target);
  const counted = [...(readings ?? [])].flatMap(([series, { curve = [] }]) =>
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
        points={pointsOf(findings, measure, axis)}
        measure={measure}
        axis={axis && fieldTitle(axis)}
        target={isTunable ? target : undefined}
        counted={counted}
      />
      <Note>
        {describeMeans(
          Math.max(...findings.map(({ report }) => Number(report.games))),
          unitOf(scenario),
        )}{' '}
        Pick a point to watch a typical game.
        {measure === 'winRate' &&
          ' A bot’s win rate is not a person’s: use it to compare settings.'}
      </Note>
      {isTunable && isDone && <ReadOff {...{ findings, axis, readings }} />}
      <div>
        <Fold title="The table">
          <DataTable
            label="Results"
            head={['Setting', ...columns.map((name) => MEASURES[name].title), 'Open']}
            rows={findings.map((finding, i) => [
              names[i],
              ...columns.map((name) => describeEstimate(name, estimateIn(finding, name))),
              <>
                <Button
                  variant="quiet"
                  aria-label={`Watch a typical game: ${names[i]}`}
                  disabled={finding.report.games === 0}
                  onClick={() => watchTypical(finding)}
                >
                  Watch
                </Button>
                {finding.scenario.level && (
                  <NavButton
                    variant="quiet"
                    aria-label={`Play: ${names[i]}`}
                    href={levelAddress(finding.scenario)}
                  >
                    Play
                  </NavButton>
                )}
              </>,
            ])}
          />
        </Fold>
        <Distributions findings={findings} />
      </div>
    </>
  );
}
