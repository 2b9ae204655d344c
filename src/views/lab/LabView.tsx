import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BadAddress } from '../../components/shell/ErrorScreen';
import { Page, Section } from '../../components/ui/Layout';
import { NavCards } from '../../components/ui/NavCards';
import {
  InputError,
  makeAddress,
  oneOf,
  orRefusal,
  readField,
  type Address,
} from '../../core/formats';
import { EXPERIMENT_FIELDS, makeCommand, parseExperiment } from '../../core/lab/experiment';
import type { ExperimentFields } from '../../core/lab/experiment';
import { goTo } from '../../platform/navigation';
import {
  experimentOf,
  experiments,
  startExperiment,
  type ExperimentState,
} from '../../store/lab/experiment';
import { ExperimentForm } from './form/ExperimentForm';
import { gamesName, namesOf } from './names';
import { QUESTIONS, type Question } from './questions';
import { Results } from './Results';

const LINKS = QUESTIONS.map(({ id, title, note }) => ({
  title,
  note,
  href: `#/lab?question=${id}`,
}));

interface Request {
  readonly fields: ExperimentFields;
  readonly question?: Question;
}

function requestIn(params: Address['params']): Request | undefined {
  const id = readField(params, 'question', oneOf(QUESTIONS.map((each) => each.id)));
  const question = QUESTIONS.find((each) => each.id === id);
  const given = EXPERIMENT_FIELDS.filter((name) => params[name]);
  if (given.length === 0) return question && { fields: question.fields, question };
  const fields = {
    ...question?.fields,
    ...Object.fromEntries(given.map((name) => [name, params[name]])),
  };
  parseExperiment(fields);
  return { fields };
}

function scrollToTop(): void {
  document.querySelector('main')?.scrollTo({ top: 0 });
}

function run(fields: ExperimentFields): void {
  // Going there would only show the run that there is.
  if (experimentOf(fields)) startExperiment(fields);
  goTo('lab', fields);
  scrollToTop();
}

const PROGRESS = { running: 'Paused', done: 'Done', canceled: 'Canceled', failed: 'Stopped' };

function linkTo({ fields, command, status, results }: ExperimentState): (typeof LINKS)[number] {
  const question = QUESTIONS.find((each) => makeCommand(each.fields) === command);
  const names = namesOf(results);
  const played = results.reduce((sum, { report }) => sum + Number(report.games), 0);
  return {
    title: question?.title ?? names[0] + (names.length > 1 ? `, and ${names.length - 1} more` : ''),
    note: `${PROGRESS[status]}, after ${gamesName(played, results[0].scenario)}`,
    href: makeAddress({ path: 'lab', params: question ? { question: question.id } : fields }),
  };
}

function EarlierRuns(): ReactNode {
  const { runs } = useStore(experiments);
  return (
    runs.length > 0 && (
      <Section title="Your results">
        <NavCards label="Your results" links={runs.map(linkTo)} />
      </Section>
    )
  );
}

export default function LabView({ params }: Pick<Address, 'params'>): ReactNode {
  const request = useMemo(() => orRefusal(() => requestIn(params)), [params]);
  useEffect(scrollToTop, [params]);
  if (request instanceof InputError) return <BadAddress reason={request.message} path="lab" />;
  if (!request) {
    return (
      <Page
        title="The lab"
        lead="Ask a question, and bots play the games to answer it, here in your browser."
      >
        <NavCards label="Questions" links={LINKS} />
        <EarlierRuns />
        <ExperimentForm title="Or ask your own" fields={{ games: '500' }} onRun={run} />
      </Page>
    );
  }
  const { fields, question } = request;
  return (
    <Page
      key={makeCommand(fields)}
      title={question?.title ?? 'Your experiment'}
      lead={
        <>
          {question?.note} <a href="#/lab">All questions</a>
        </>
      }
    >
      <Results fields={fields} question={question} />
      <ExperimentForm title="Change it" fields={fields} onRun={run} />
    </Page>
  );
}
