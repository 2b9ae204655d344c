import type { ReactNode } from 'react';
import { NavButton } from '../../components/ui/Button';
import { DataTable } from '../../components/ui/DataTable';
import { Note, Problem } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import type { Game } from '../../core/game';
import type { Comparison } from '../../core/rigging/comparison';
import { describeSplit, figure, leaningOf, percent, plural } from '../../core/words';
import { useComparison } from './useComparison';

interface Props {
  readonly game: Game;
  readonly onClose: () => void;
}

export default function ComparisonSheet({ game, onClose }: Props): ReactNode {
  const comparison = useComparison(game, 'own');
  const hasChanged = new Set(game.turns.map(({ dealing }) => leaningOf(dealing))).size > 1;
  return (
    <Sheet title="Luck or rigging?" onClose={onClose}>
      {hasChanged && <p>The dealer changed during this game. This adds up all its moves.</p>}
      {comparison && <Figures {...comparison} />}
      {comparison === undefined && <p role="status">Dealing your moves again…</p>}
      {comparison === null && (
        <Problem>This could not be worked out. Close it, and ask again.</Problem>
      )}
      <Note>
        Each of your swaps is dealt again many times, from the board that you really had: by a fair
        dealer, and by the one who dealt it. The gap between the two averages is the rigging, and
        the rest is luck. A dealer can also leave you fewer swaps, which is not counted here.
      </Note>
      <NavButton icon="search" href="#/story?scene=real">
        Do real games do this?
      </NavButton>
    </Sheet>
  );
}

function Figures(comparison: Comparison): ReactNode {
  const { moves, score, fair, parts, combos, fairCombos, gems, fairGems } = comparison;
  return (
    <>
      <p>
        <b>{describeSplit(comparison)}</b>
      </p>
      <DataTable
        label="Your score and the averages"
        head={[plural(moves, 'move'), 'Points']}
        rows={[
          ['Average with a fair dealer', figure(fair)],
          ...(parts ? [['Average as it was rigged', figure(parts.dealt)]] : []),
          [<b>You scored</b>, <b>{figure(score)}</b>],
        ]}
      />
      <DataTable
        label="This game against a fair dealer"
        head={['The same swaps', 'This game', 'Fair dealer']}
        rows={[
          ['Ended in a combo', ...[combos, fairCombos].map((count) => percent(count / moves))],
          ['Gems per move', ...[gems, fairGems].map((count) => (count / moves).toFixed(1))],
        ]}
      />
    </>
  );
}
