import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Distribution } from '../../components/charts/Distribution';
import { Select } from '../../components/ui/Field';
import { Columns, Fold } from '../../components/ui/Layout';
import type { ScenarioResult } from '../../core/lab/report';
import { chartChoices } from '../../store/lab/experiment';
import { namesOf } from './names';

const KINDS = [
  { name: 'levelsWon', label: 'Levels won', unit: 'players' },
  { name: 'score', label: 'Score', unit: 'games' },
  { name: 'cascade', label: 'Links in a cascade', unit: 'moves' },
  { name: 'spare', label: 'Moves to spare', unit: 'wins' },
  { name: 'short', label: 'Percent short of the goal', unit: 'losses' },
];

const CAMPAIGN_UNITS: Partial<Record<string, string>> = { score: 'players', short: 'offers' };

/** How the games of one setting are spread. */
export function Distributions({
  results,
}: {
  readonly results: readonly ScenarioResult[];
}): ReactNode {
  const index = useStore(chartChoices, ({ setting }) => setting);
  const { distributions, scenario } = results[index];
  return (
    <Fold title="Distributions">
      {results.length > 1 && (
        <Select
          label="Setting"
          options={namesOf(results).map((label, value) => ({ value, label }))}
          value={index}
          onChange={(setting) => chartChoices.setState({ setting })}
        />
      )}
      <Columns>
        {KINDS.filter(({ name }) => distributions[name]?.length > 0).map(
          ({ name, label, unit }) => (
            <Distribution
              key={name}
              label={label}
              unit={(scenario.campaign && CAMPAIGN_UNITS[name]) || unit}
              bins={distributions[name]}
            />
          ),
        )}
      </Columns>
    </Fold>
  );
}
