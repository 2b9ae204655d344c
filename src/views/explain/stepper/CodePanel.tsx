import { useState, type ReactNode } from 'react';
import { CodeView } from '../../../components/explain/CodeView';
import { Select } from '../../../components/ui/Field';
import { Stack } from '../../../components/ui/Layout';
import { SOURCES } from './sources';

const FOLLOW = 'follow';

export function CodePanel({ running }: { readonly running: string }): ReactNode {
  const [chosen, setChosen] = useState(FOLLOW);
  const { title, code } = SOURCES[chosen === FOLLOW ? running : chosen];
  const options = [
    { value: FOLLOW, label: `Running now: ${SOURCES[running].title}` },
    ...Object.entries(SOURCES).map(([value, source]) => ({ value, label: source.title })),
  ];
  return (
    <Stack>
      <Select
        label="The real code"
        hideLabel
        options={options}
        value={chosen}
        onChange={setChosen}
      />
      <CodeView label={`Code: ${title}`} code={code} />
    </Stack>
  );
}
