import { useState, type ReactNode } from 'react';
import { HandBars } from '../../../components/explain/HandBars';
import { GemIcon } from '../../../components/gems/GemIcon';
import { Select } from '../../../components/ui/Field';
import { DataTable } from '../../../components/ui/DataTable';
import { Card, Note } from '../../../components/ui/Layout';
import type { SearchReasons, StepOf } from '../../../core/engine';
import { cellName, colorName } from '../../../core/formats';

interface Props {
  readonly fill: StepOf<'fill'>;
  /** The gem to show, where the reader follows the fill gem by gem. */
  readonly index?: number;
}

const NO_ODDS = {
  failsafe:
    'No dealer chose these. From link 30 on, each new gem is drawn evenly from the colors that make no run, so that every cascade ends.',
  recorded:
    'These gems come from the game’s record. Today’s dealer would deal others, so its reasons are not shown.',
};

const HANDOVERS = {
  'by-chance': 'The bias is the chance that a deal is searched. This one was not, so it is fair.',
  'out-of-budget': 'The search had used up this move’s budget, so a simpler dealer took over.',
};

export function DealersHand({ fill: { reasons, spawns, board }, index }: Props): ReactNode {
  const [picked, setPicked] = useState(0);
  const shown = index ?? picked;
  const options = spawns.map(({ cell, gem }, value) => ({
    value,
    label: `Gem ${value + 1} of ${spawns.length}: ${colorName(gem)} in ${cellName(board, cell)}`,
  }));

  return (
    <Card title="The dealer’s hand">
      {reasons.kind === 'gem-by-gem' ? (
        <>
          {index === undefined && (
            <Select
              label="New gem"
              hideLabel
              options={options}
              value={picked}
              onChange={setPicked}
            />
          )}
          <HandBars hand={reasons.hands[shown]} drawn={spawns[shown].gem} />
          <Note>
            Gain is how many more gems that color would put in runs. Swaps is how many legal swaps
            it would leave. {reasons.insteadOfSearch && HANDOVERS[reasons.insteadOfSearch]}
          </Note>
        </>
      ) : reasons.kind === 'search' ? (
        <SearchResult reasons={reasons} holes={spawns.length} />
      ) : (
        <Note>{NO_ODDS[reasons.kind]}</Note>
      )}
    </Card>
  );
}

const GOALS = {
  'fewest-moves': ['Legal swaps left', 'makes no run and leaves the fewest legal swaps'],
  'fewest-points': ['Points foreseen', 'leads to the fewest points, your best reply included'],
  'most-points': ['Points foreseen', 'leads to the most points, your best reply included'],
} as const;

function SearchResult({
  reasons,
  holes,
}: {
  readonly reasons: SearchReasons;
  readonly holes: number;
}): ReactNode {
  const { goal, compared, nodes, exhaustive, finished } = reasons;
  const [measure, why] = GOALS[goal];
  const rows = compared.map(({ gems, value }, rank) => [
    <>
      {gems.map((gem, i) => (
        <GemIcon key={i} gem={gem} />
      ))}
      {rank === 0 ? <b> dealt</b> : gems.length < holes && ' … given up'}
    </>,
    `${gems.length < holes ? 'at least ' : ''}${Number(value.toFixed(1))}`,
  ]);
  return (
    <>
      <DataTable
        label="Fills compared"
        head={['Some of the fills compared', measure]}
        rows={rows}
      />
      <Note>
        Of {exhaustive ? 'every possible fill' : 'the fills it tried'}, the winner {why}. The search
        looked at {nodes} boards{finished ? '.' : ', and then its budget ran out.'}
      </Note>
    </>
  );
}
