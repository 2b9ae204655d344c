import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { weighGame } from '../../core/detector/weighedGame';
import { gameUnder } from '../../testing/loadedGames';
import { PoolCard } from './PoolCard';

vi.mock('../../workers/run', () => ({ cores: () => 1, run: () => new Promise(() => {}) }));
vi.mock('../../components/charts/EvidenceChart', () => ({ EvidenceChart: () => null }));

const fair = gameUnder('mine', [[3]]);
const poolOf = (game) => [weighGame(game, 'A game', 'played')];

test('a pool of one gives its verdict in full, unless that is already on the page', () => {
  const { rerender } = render(<PoolCard cases={poolOf(fair)} beside={fair} />);
  expect(screen.queryByText(/That does not mean/)).toBeNull();
  rerender(<PoolCard cases={poolOf(fair)} beside={gameUnder('mine', [[4]])} />);
  expect(screen.getByText(/That does not mean/)).toBeDefined();
});
