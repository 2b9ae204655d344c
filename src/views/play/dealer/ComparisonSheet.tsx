import type { ReactNode } from 'react';
import { DataTable } from '../../../components/ui/DataTable';
import { Note, Problem } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { isRigged } from '../../../core/dealers';
import type { Game } from '../../../core/game';
import type { Comparison } from '../../../core/rigging/comparison';
import { describeComparison, percent, plural, signed } from '../../../core/words';

interface Props {
  readonly game: Game;
  readonly comparison: Comparison | null;
  readonly onClose: () => void;
}

export default function ComparisonSheet({ game, comparison, onClose }: Props): ReactNode {
  return (
    <Sheet title="Luck or rigging?" onClose={onClose}>
      {!comparison ? (
        <Problem>
          A background worker failed, so this could not be worked out. The next move tries again.
        </Problem>
      ) : comparison.moves === 0 ? (
        <p>
          {game.turns.length > comparison.skipped
            ? 'Working it out…'
            : 'After each move, this splits your score into luck and rigging.'}
        </p>
      ) : (
        <Parts comparison={comparison} game={game} />
      )}
      {comparison && comparison.skipped > 0 && (
        <p>{`It leaves out ${plural(comparison.skipped, 'move')} whose dealer is not here as it was, or fails.`}</p>
      )}
      <Note>
        {' '}
        Each of your swaps is dealt again many times, from the board that you really had: by a fair
        dealer, and by yours. The gap between the two averages is the rigging, and the rest is luck.
        It leaves out the swaps that a dealer denies you later.
      </Note>
      {comparison && comparison.moves > 0 && <Rates {...comparison} />}
    </Sheet>
  );
}

function Parts({
  comparison,
  game,
}: {
  readonly comparison: Comparison;
  readonly game: Game;
}): ReactNode {
  const { moves, score, fair, rigging, luck } = comparison;
  const { movesMade } = game.position;
  const rigged = game.turns.some(({ dealing }) => isRigged(dealing));
  return (
    <>
      <p>
        <b>{describeComparison(comparison, rigged)}</b>
      </p>
      <DataTable
        label="The score in parts"
        head={[
          moves < movesMade
            ? `${moves} of your ${movesMade} moves`
            : `Your ${plural(moves, 'move')}`,
          'Points',
        ]}
        rows={[
          ['A fair dealer’s average', fair],
          ['Rigging', signed(rigging)],
          ['Luck', signed(luck)],
          [<b>You scored</b>, <b>{score}</b>],
        ]}
      />
    </>
  );
}

function Rates({ moves, combos, fairCombos, gems, fairGems }: Comparison): ReactNode {
  const rows = [
    ['Combo rate', ...[combos, fairCombos].map((count) => percent(count / moves))],
    ['Gems per move', ...[gems, fairGems].map((count) => (count / moves).toFixed(1))],
  ];
  return (
    <DataTable
      label="This game against a fair dealer"
      head={['Your swaps', 'This game', 'If fair']}
      rows={rows}
    />
  );
}
