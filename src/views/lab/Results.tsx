import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Card, Command, Note, Problem, Row } from '../../components/ui/Layout';
import { makeCsv } from '../../core/lab/csv';
import { makeCommand, parseExperiment, type ExperimentFields } from '../../core/lab/experiment';
import type { ScenarioResult } from '../../core/lab/report';
import { copyAddress } from '../../platform/clipboard';
import { download } from '../../platform/files';
import { experiments, showExperiment, startExperiment } from '../../store/lab/experiment';
import type { ExperimentState } from '../../store/lab/experiment';
import { ResultsChart } from './ResultsChart';
import { gamesName } from './names';
import type { Question } from './questions';

interface Props {
  readonly fields: ExperimentFields;
  readonly question?: Question;
}

/** Runs an experiment while it is on screen, unless its result is already there. */
function useExperiment(fields: ExperimentFields): ExperimentState | undefined {
  const command = makeCommand(fields);
  useEffect(() => showExperiment(fields), [fields]);
  return useStore(experiments, ({ runs }) => runs.find((each) => each.command === command));
}

function save(results: readonly ScenarioResult[]): void {
  download(
    'loaded-gems-lab.csv',
    'text/csv', // Without a byte-order mark, Excel takes it for a local encoding.
    `\ufeff${makeCsv(results.map(({ report }) => report))}\n`,
  );
}

const STATUS = {
  running: 'Playing',
  done: 'Done',
  canceled: 'Canceled',
  failed: 'Stopped',
};

export function Results({ fields, question }: Props): ReactNode {
  const run = useExperiment(fields);
  const { games } = useMemo(() => parseExperiment(fields), [fields]);
  if (!run) return null;

  const { status, results, command } = run;
  const started = results.filter(({ report }) => report.games !== 0);
  const played = results.reduce((sum, { report }) => sum + Number(report.games), 0);
  const total = games * results.length;

  const conclusion = started.length === results.length && question?.conclude?.(results);

  return (
    <>
      <Card>
        <Row spread>
          <div>
            <b role="status">{STATUS[status]}</b>
            <Note>
              {played < total && `${played.toLocaleString('en')} of `}
              {gamesName(total, results[0].scenario)}
            </Note>
          </div>

          <Button onClick={status === 'running' ? run.cancel : () => startExperiment(fields)}>
            {status === 'running' ? 'Cancel' : 'Run again'}
          </Button>
        </Row>
        {status !== 'done' && <progress aria-label="Progress" value={played} max={total} />}
        {run.problem && <Problem>{run.problem}</Problem>}
        {conclusion && (
          <p>
            {status !== 'done' && <b>So far: </b>}
            {conclusion}
          </p>
        )}
        {started.length > 0 && <ResultsChart results={results} isDone={status === 'done'} />}
      </Card>
      <Card title="Take it with you">
        <Row>
          <Button icon="download" disabled={started.length === 0} onClick={() => save(started)}>
            Download CSV
          </Button>
          <Button
            icon="share"
            onClick={() =>
              copyAddress({
                path: 'lab',
                params: question ? { question: question.id } : fields,
              })
            }
          >
            Share the link
          </Button>
        </Row>
        <Note>
          {status === 'done'
            ? 'This command gives the same numbers:'
            : 'This command plays the whole experiment:'}
        </Note>
        <Command>{command}</Command>
      </Card>
    </>
  );
}
