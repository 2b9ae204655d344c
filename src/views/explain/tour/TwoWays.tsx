import { useState, type ReactNode } from 'react';
import { Part } from '../../../components/explain/PanelParts';
import { DataTable } from '../../../components/ui/DataTable';
import { Note } from '../../../components/ui/Layout';
import { DEALERS, dealingOf } from '../../../core/dealers';
import { range } from '../../../core/engine';
import { DEFAULT_RULES } from '../../../core/game';
import { playScenario } from '../../../core/lab/simulate';
import { percent } from '../../../core/words';

const GAMES = 40;

function measure(): string[][] {
  return (['fair', 'weighted', 'stingy'] as const).map((dealer) => {
    const dealing = dealingOf(dealer, dealer === 'weighted' ? -1 : 0);
    const scenario = {
      seed: '1',
      rules: DEFAULT_RULES,
      dealing,
      bot: 'random',
      moveLimit: 30,
    } as const;
    const games = range(GAMES).map((index) => playScenario(scenario, index).outcome.values);
    const mean = (measure: string): number =>
      games.reduce((sum, game) => sum + game[measure], 0) / GAMES;
    return [DEALERS[dealer].title, percent(mean('comboRate')), mean('legalMoves').toFixed(1)];
  });
}

export function TwoWays(): ReactNode {
  const [rows] = useState(measure);
  return (
    <Part title="Two ways to deal against you">
      <DataTable
        label="Three dealers"
        head={['Dealer', 'Moves that combo', 'Swaps to pick from']}
        rows={rows}
      />
      <Note>From {GAMES} random 8 × 8 games each, played just now.</Note>
    </Part>
  );
}
