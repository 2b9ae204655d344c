import { useState, type ReactNode } from 'react';
import { Distribution } from '../../components/charts/Distribution';
import { Select } from '../../components/ui/Field';
import { Card, Columns } from '../../components/ui/Layout';
import type { Finding } from '../../core/lab/report';
import { namesOf } from './names';

const KINDS = [
  { name: 'score', label: 'Score', unit: 'games' },
  { name: 'cascade', label: 'Links in a cascade', unit: 'moves' },
  { name: 'spare', label: 'Moves to spare', unit: 'wins' },
  { name: 'short', label: 'Percent short of the goal', unit: 'losses' },
];

/** How the games of one setting are spread. */
export function Distributions({ findings }: { readonly findings: readonly Finding[] }): ReactNode {
  const [index, setIndex] = useState(0);
  const { distributions, scenario } = findings[index];
  return (
    <Card title="Distributions">
      <Select
        label="Setting"
        options={namesOf(findings).map((label, value) => ({ value, label }))}
        value={index}
        onChange={setIndex}
      />
      <Columns>
        {KINDS.filter(({ name }) => distributions[name]?.length > 0).map(
          ({ name, label, unit }) => (
            <Distribution
              key={name}
              label={label}
              unit={scenario.campaign && unit === 'games' ? 'players' : unit}
              bins={distributions[name]}
            />
          ),
        )}
      </Columns>
    </Card>
  );
}
