import { useState, type ReactNode } from 'react';
import { OddsBars } from '../../../components/explain/OddsBars';
import { Part } from '../../../components/explain/PanelParts';
import { GemIcon } from '../../../components/gems/GemIcon';
import { DataTable } from '../../../components/ui/DataTable';
import { Note } from '../../../components/ui/Layout';
import type { Reasons, SearchReasons, Spawn, StepOf } from '../../../core/engine';
import { cellName, colorName } from '../../../core/formats';

interface Props {
  readonly fill: StepOf<'fill'>;
  /** The gem to show, where the reader follows the fill gem by gem. */
  readonly index?: number;
}

const NO_ODDS = {
  failsafe:
    'No dealer chose these. From round 30 on, each new gem is drawn evenly from the colors that line up the least, so that every cascade ends.',
  recorded:
    'These gems come from the game’s record. Their dealer is not here as it was, so its reasons are not shown.',
};

const HANDOVERS = {
  'by-chance':
    'This dealer steps in only now and then, as its bias says. Not this time, so the deal is fair.',
  'out-of-budget':
    'The dealer had tried all the boards it may for one move, so a simpler one took over.',
};

export function DealerOdds({ fill: { reasons, spawns, board }, index }: Props): ReactNode {
  const [picked, setPicked] = useState(() => mostTilted(reasons));
  if (spawns.length === 0) {
    return (
      <Part title="The dealer’s odds">
        <Note>This fill had no hole, so the dealer had nothing to choose.</Note>
      </Part>
    );
  }
  const shown = index ?? picked;
  const nameOf = ({ cell, gem }: Spawn): string => `${colorName(gem)} in ${cellName(board, cell)}`;
  const picker =
    index === undefined ? (
      <select
        aria-label="New gem"
        value={picked}
        onChange={(e) => setPicked(e.target.selectedIndex)}
      >
        {spawns.map((spawn, i) => (
          <option key={i} value={i}>{`${i + 1} of ${spawns.length}: ${nameOf(spawn)}`}</option>
        ))}
      </select>
    ) : (
      <span>{nameOf(spawns[index])}</span>
    );

  if (reasons.kind === 'gem-by-gem') {
    return (
      <Part title="The dealer’s odds" picker={picker}>
        <OddsBars hand={reasons.hands[shown]} drawn={spawns[shown].gem} />
        <Note>
          {`A dealer may try each color in the hole, to see how many more gems would line up, and how many swaps you would have. ${reasons.insteadOfSearch ? HANDOVERS[reasons.insteadOfSearch] : ''}`}
        </Note>
      </Part>
    );
  }
  return (
    <Part title="The dealer’s odds">
      {reasons.kind === 'search' ? (
        <SearchResult reasons={reasons} holes={spawns.length} />
      ) : (
        <Note>{NO_ODDS[reasons.kind]}</Note>
      )}
    </Part>
  );
}

/** The gem whose odds were furthest from fair, which is the one worth a first look. */
function mostTilted(reasons: Reasons): number {
  if (reasons.kind !== 'gem-by-gem') return 0;
  const peaks = reasons.hands.map(({ odds }) => Math.max(...odds));
  return peaks.indexOf(Math.max(...peaks));
}

const GOALS = {
  'fewest-moves': [
    'Possible swaps',
    'lines up the fewest gems, and then leaves you the fewest swaps',
  ],
  'fewest-points': ['Points expected', 'leads to the fewest points, your best reply included'],
  'most-points': ['Points expected', 'leads to the most points, your best reply included'],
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
        Of {exhaustive ? 'every possible fill' : 'the fills it tried'}, the winner {why}. The dealer
        looked at {nodes} boards{finished ? '.' : ', which is its limit.'}
      </Note>
    </>
  );
}
