import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Badge } from '../src/components/ui/Badge';
import { Chips } from '../src/components/ui/Chips';
import { Choice, optionsOf } from '../src/components/ui/Choice';
import { DataTable } from '../src/components/ui/DataTable';
import { Select, TextArea, TextField } from '../src/components/ui/Field';
import { Card, Columns, Fold, Note, Page, Row, Stack } from '../src/components/ui/Layout';
import { Switch } from '../src/components/ui/Switch';
import { check } from './support/check';
import { controlled } from './support/controlled';
import { choice, TEXT } from './support/controls';
import { boxed } from './support/frames';

const meta = {
  title: 'Interface/Fields',
  component: Choice,
  decorators: [controlled('value')],
  argTypes: { label: TEXT, value: choice(['cascade', 'flat']) },
  args: {
    label: 'Scoring',
    options: optionsOf(['cascade', 'flat']),
    value: 'cascade',
    onChange: fn(),
  },
} satisfies Meta<typeof Choice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AsSegments: Story = {
  play: check(async ({ canvas, userEvent, args }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'Flat' }));
    await expect(args.onChange).toHaveBeenCalledWith('flat');
  }),
};

export const AsAMenu: Story = {
  render: (args) => <Select {...args} />,
  play: check(async ({ canvas, userEvent, args }) => {
    await userEvent.selectOptions(canvas.getByLabelText('Scoring'), 'flat');
    await expect(args.onChange).toHaveBeenCalledWith('flat');
  }),
};

export const AsChips: Story = {
  render: function Several({ label, options }) {
    const [value, setValue] = useState(['cascade']);
    return (
      <Chips
        label={label}
        options={optionsOf(options.map((each) => String(each.value)))}
        value={value}
        onChange={setValue}
      />
    );
  },
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Flat' }));
    await expect(canvas.getAllByRole('checkbox', { checked: true })).toHaveLength(2);
  }),
};

export const OnAPage: Story = {
  decorators: [boxed('auto')],
  render: () => (
    <Page title="A page" lead="With the parts that views are laid out from.">
      <Columns>
        <Card title="Fields">
          <TextField label="Seed" defaultValue="7" note="Any short text." />
          <TextArea label="Board" defaultValue="01234" />
          <Switch label="On" checked onChange={fn()} />
          <Switch label="Off" checked={false} onChange={fn()} />
        </Card>
        <Card title="Text">
          <Stack>
            <Row>
              <Badge>Assisted</Badge>
              <Badge tone="against">Rigged</Badge>
              <Badge tone="for">Rigged</Badge>
            </Row>
            <Note>Small print.</Note>
          </Stack>
          <Fold title="A table" open>
            <DataTable
              label="Colors"
              head={['Color', 'Number']}
              rows={[
                ['red', 0],
                ['orange', 1],
              ]}
            />
          </Fold>
        </Card>
      </Columns>
    </Page>
  ),
};
