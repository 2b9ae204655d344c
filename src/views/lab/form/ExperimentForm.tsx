import { Fragment, useState, type ReactNode } from 'react';
import { Button } from '../../../components/ui/Button';
import { Choice, type Option } from '../../../components/ui/Choice';
import { Card, Columns, Fold, Note, Problem, Row, Stack } from '../../../components/ui/Layout';
import { Switch } from '../../../components/ui/Switch';
import { InputError, orRefusal } from '../../../core/formats';
import { parseExperiment, type ExperimentFields } from '../../../core/lab/experiment';
import { plural } from '../../../core/words';
import { gamesName } from '../names';
import { formOf, fieldsOf, settingsOf, withKind } from './formState';
import type { FormState, FieldName, Kind } from './formState';
import { SettingControl } from './SettingControl';

interface Props {
  readonly title: string;
  readonly fields: ExperimentFields;
  readonly onRun: (fields: ExperimentFields) => void;
}

const KINDS: readonly Option<Kind>[] = [
  { value: 'free', label: 'Free play' },
  { value: 'level', label: 'A level' },
  { value: 'goal', label: 'A goal' },
  { value: 'campaign', label: 'Campaign' },
];

function sizeOf(form: FormState): string {
  const { scenarios, games } = parseExperiment(fieldsOf(form));
  return `${plural(scenarios.length, 'setting')}, ${gamesName(games * scenarios.length, scenarios[0])} in all`;
}

export function ExperimentForm({ title, fields, onRun }: Props): ReactNode {
  const [form, setForm] = useState(() => formOf(fields));
  const { kind, directed } = form;
  const { common, more } = settingsOf(form);
  const [startsOpen] = useState(more.some((name) => fields[name]));
  const size = orRefusal(() => sizeOf(form));

  function control(name: FieldName): ReactNode {
    const shown = (
      <SettingControl
        name={name}
        kind={kind}
        text={form.fields[name]}
        onChange={(text) => setForm({ ...form, fields: { ...form.fields, [name]: text } })}
      />
    );
    const dealsLevel =
      (name === 'dealer' || name === 'director') && (kind === 'level' || kind === 'goal');
    if (!dealsLevel) return <Fragment key={name}>{shown}</Fragment>;
    return (
      <Stack key="dealing">
        <Fragment key={name}>{shown}</Fragment>
        <Switch
          label="One dealer throughout, and no director"
          checked={!directed}
          onChange={(on) => setForm({ ...form, directed: !on })}
        />
      </Stack>
    );
  }

  return (
    <Card title={title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!(size instanceof InputError)) onRun(fieldsOf(form));
        }}
      >
        <Stack loose>
          <Choice
            label="What the bots play"
            hideLabel
            note="Pick several of anything to compare them. Every combination is played."
            options={KINDS}
            value={kind}
            onChange={(chosen) => setForm(withKind(form, chosen))}
          />
          <Columns>{common.map(control)}</Columns>
          <Fold title="More settings" open={startsOpen}>
            <Columns>{more.map(control)}</Columns>
          </Fold>
          <Row>
            <Button type="submit" variant="primary" icon="play">
              Run
            </Button>
            {size instanceof InputError ? <Problem>{size.message}</Problem> : <Note>{size}</Note>}
          </Row>
        </Stack>
      </form>
    </Card>
  );
}
