import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Card, Command, Note, Problem, Row } from '../../components/ui/Layout';
import { makeCsv } from '../../core/lab/csv';
import { makeCommand, parseExperiment, type ExperimentFields } from '../../core/lab/experiment';
import { copyLink } from '../../platform/clipboard';
import { download } from '../../platform/download';
import { cancelRun, labRun, leaveRun, startRun, type LabRun } from '../../store/lab/experiment';
import { Distributions } from './Distributions';
import { Means } from './Means';
import { lookupIn, type Question } from './questions';

interface Props {
  readonly fields: ExperimentFields;
  readonly question?: Question;
}

/** Runs an experiment while it is on screen, unless its result is already there. */
function useRun(fields: ExperimentFields): LabRun | null {
  const command = makeCommand(fields);
  useEffect(() => {
    const last = labRun.getState();
    if (last?.command !== command || last.status === 'left') startRun(fields);
    return leaveRun;
  }, [fields, command]);
  return useStore(labRun, (run) => (run?.command === command ? run : null));
}

const STATUS = {
  running: 'Playing',
  done: 'Done',
  canceled: 'Canceled',
  failed: 'Stopped',
  left: 'Stopped',
};

export function Results({ fields, question }: Props): ReactNode {
  const run = useRun(fields);
  const { games } = useMemo(() => parseExperiment(fields), [fields]);
  if (!run) return null;

  const { status, findings, command } = run;
  const started = findings.filter(({ report }) => report.games !== 0);
  const played = findings.reduce((sum, { report }) => sum + Number(report.games), 0);
  const total = games * findings.length;
  const unit = findings[0].trial.campaign ? 'players' : 'games';
  const conclusion =
    started.length === findings.length && question?.conclude?.(lookupIn(findings), findings);

  return (
    <>
      <Card>
        <Row spread>
          <div>
            <b role="status">{STATUS[status]}</b>
            <Note>
              {played.toLocaleString('en')}
              {played < total && ` of ${total.toLocaleString('en')}`} {unit}
            </Note>
          </div>

          <Button onClick={status === 'running' ? cancelRun : () => startRun(fields)}>
            {status === 'running' ? 'Cancel' : 'Run again'}
          </Button>
        </Row>
        {status !== 'done' && <progress aria-label="Progress" value={played} max={total} />}
        {status === 'failed' && (
          <Problem>A background worker failed to load, or died. Run it again.</Problem>
        )}
        {conclusion && (
          <p>
            {status !== 'done' && <b>So far: </b>}
            {conclusion}
          </p>
        )}
        {started.length > 0 && <Means findings={findings} />}
      </Card>
      {started.length > 0 && <Distributions findings={findings} />}
      <Card title="Take it with you">
        <Row>
          <Button
            icon="download"
            disabled={started.length === 0}
            onClick={() =>
              download(
                'loaded-gems-lab.csv',
                'text/csv',
                `${makeCsv(started.map(({ report }) => report))}\n`,
              )
            }
          >
            Download CSV
          </Button>
          <Button
            icon="share"
            onClick={() =>
              void copyLink({ path: 'lab', params: question ? { question: question.id } : fields })
            }
          >
            Copy the link
          </Button>
        </Row>
        <Note>This command gives the same numbers:</Note>
        <Command>{command}</Command>
      </Card>
    </>
  );
}
