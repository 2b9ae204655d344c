import type { ReactNode } from 'react';
import { DataTable } from '../../../components/ui/DataTable';
import type { Game, Turn } from '../../../core/game';
import { fairOutlook } from '../../../core/outlook/fairOutlook';
import { percent } from '../../../core/words';

const SAMPLES = 40;
/** Keeps the cost level, however long the game. */
const MOVES_COMPARED = 200;

const outlooks = new WeakMap<Turn, { combos: number; gems: number }>();

/** Skill makes combos too, so the fair figures are for the very swaps that the player made. */
function fairMeans(turn: Turn): { combos: number; gems: number } {
  const known = outlooks.get(turn);
  if (known) return known;
  const samples = fairOutlook(turn.before, turn.action, SAMPLES);
  const means = {
    combos: samples.filter(({ links }) => links >= 2).length / SAMPLES,
    gems: samples.reduce((sum, { gems }) => sum + gems, 0) / SAMPLES,
  };
  outlooks.set(turn, means);
  return means;
}

/** This game beside what a fair dealer would have given. */
export function Readout({ game: { turns: all, tally } }: { readonly game: Game }): ReactNode {
  const turns = all.slice(-MOVES_COMPARED);
  const fair = turns.map(fairMeans);
  const row = (name: string, part: 'combos' | 'gems', show: (mean: number) => string): string[] => [
    name,
    ...[
      tally[part] - (turns.at(0)?.tallyBefore[part] ?? 0),
      fair.reduce((sum, means) => sum + means[part], 0),
    ].map((total) => (turns.length > 0 ? show(total / turns.length) : '–')),
  ];
  return (
    <DataTable
      label="This game against a fair dealer"
      head={[
        all.length > MOVES_COMPARED ? `Last ${MOVES_COMPARED} swaps` : 'Your swaps',
        'This game',
        'If fair',
      ]}
      rows={[
        row('Combo rate', 'combos', percent),
        row('Gems per move', 'gems', (mean) => mean.toFixed(1)),
      ]}
    />
  );
}
