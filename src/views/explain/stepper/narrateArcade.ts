import type { ArcadeStep } from '../../../core/engine';
import { cellName } from '../../../core/formats';
import { plural, SPECIAL_NAMES, STUCK } from '../../../core/words';
import type { Narration } from './narrate';

export function narrateArcade(step: ArcadeStep): Narration {
  const name = (cell: number): string => cellName(step.board, cell);
  switch (step.kind) {
    case 'match': {
      const earned = step.matches.flatMap(({ reward }) =>
        reward ? `a ${SPECIAL_NAMES[reward.special]} in ${name(reward.cell)}` : [],
      );
      const text = `Runs that share a cell are one match. This link earns ${earned.join(' and ') || 'no special'}.`;
      return { title: 'Match', text };
    }
    case 'combine': {
      const text = `${step.pair.map(name).join(' and ')} combine, and hit ${plural(step.cells.length, 'cell')}.`;
      return { title: 'Combine', text };
    }
    case 'fire': {
      const text = `The ${SPECIAL_NAMES[step.special]} in ${name(step.source)} hits ${plural(step.cells.length, 'cell')}.`;
      return { title: 'Fire', text };
    }
    case 'forge': {
      const cells = step.forged.map(({ cell }) => name(cell));
      return {
        title: 'Forge',
        text: `What was earned takes its place, in ${cells.join(' and ')}.`,
      };
    }
    case 'stuck':
      return { title: 'No way on', text: STUCK };
  }
}
