import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button';
import { TextField } from '../../components/ui/Field';
import { Card, Fields, Note, Problem, Row, Stack } from '../../components/ui/Layout';
import { Switch } from '../../components/ui/Switch';
import { BOT_NAMES } from '../../core/bots';
import { DEALER_NAMES } from '../../core/dealers';
import { InputError, orRefusal } from '../../core/formats';
import { parseExperiment, type ExperimentFields } from '../../core/lab/experiment';
import { DIRECTOR_NAMES, LEVELS } from '../../core/levels';
import { goTo } from '../../platform/navigation';
import { fieldTitle } from './names';

/** What each field takes, and what it means when it is left empty. */
const HELP = {
  dealer: [`${DEALER_NAMES.join(', ')}, or all`, 'fair'],
  bias: ['−1 to 1', '0'],
  bot: [`${BOT_NAMES.join(', ')}, or all`, 'random'],
  moves: ['In each game', '30'],
  size: ['5 to 10, both ways', ''],
  cols: ['5 to 10', '8'],
  rows: ['5 to 10', '8'],
  colors: ['4 to 7', '6'],
  level: [`1 to ${LEVELS.length}, or all`, 'none'],
  goal: ['Your own level: 300, or 20red-20blue', 'none'],
  director: [`${DIRECTOR_NAMES.join(', ')}, or all`, 'honest'],
  scoring: ['cascade or flat', 'cascade'],
  ruleset: ['classic, arcade, or all', 'classic'],
  board: ['Rows with / between them, and . for a gem to deal', 'none'],
  games: ['For each setting', '1000'],
  seed: ['Any short text', '1'],
} satisfies Record<Exclude<keyof ExperimentFields, 'campaign'>, [takes: string, otherwise: string]>;

export function ExperimentForm(props: {
  readonly title: string;
  readonly fields: ExperimentFields;
}): ReactNode {
  const [fields, setFields] = useState(props.fields);
  const [problem, setProblem] = useState<string>();

  function run(): void {
    const experiment = orRefusal(() => parseExperiment(fields));
    if (experiment instanceof InputError) return setProblem(experiment.message);
    goTo('lab', { ...fields, games: String(experiment.games) });
    setProblem(undefined);
    document.querySelector('main')?.scrollTo({ top: 0 });
  }

  return (
    <Card title={props.title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
      >
        <Stack loose>
          <Note>
            To sweep a setting, give it a list, such as -1,0,1. Every combination is played.
          </Note>
          <Fields>
            {(Object.keys(HELP) as (keyof typeof HELP)[]).map((name) => (
              <TextField
                key={name}
                label={fieldTitle(name)}
                note={HELP[name][0]}
                placeholder={HELP[name][1]}
                value={fields[name] ?? ''}
                onChange={(event) => setFields({ ...fields, [name]: event.target.value })}
              />
            ))}
          </Fields>
          <Row>
            <Button type="submit" variant="primary" icon="play">
              Run
            </Button>
            <Switch
              label="Whole campaigns"
              checked={fields.campaign === 'yes'}
              onChange={(on) => setFields({ ...fields, campaign: on ? 'yes' : undefined })}
            />
          </Row>
          {problem && <Problem>{problem}</Problem>}
        </Stack>
      </form>
    </Card>
  );
}
