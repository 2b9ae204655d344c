import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Cell } from '../../core/engine';
import { INTRODUCTIONS, nextIntroductionOn, type IntroductionName } from '../../core/words';
import type { GameStore } from '../../store/game';
import { settings } from '../../store/settings/settings';

export interface Introduction {
  readonly text: string;
  readonly cell: Cell;
  readonly dismiss: () => void;
}

function meet(name: IntroductionName): void {
  settings.setState(({ met }) => ({ met: [...new Set([...met, name])] }));
}

/** A line about a special or a blocker that is new to the player. It lasts until their next move. */
export function useIntroduction(store: GameStore, isWanted = true): Introduction | undefined {
  const board = useStore(
    store,
    ({ shown, status, referee }) =>
      status !== 'playing' && !referee.isOver(shown) && shown.position.board,
  );
  const met = useStore(settings, (chosen) => chosen.met);
  const piece = board && isWanted ? nextIntroductionOn(board, met) : undefined;
  const name = piece?.name;
  useEffect(
    () =>
      name &&
      store.subscribe(
        ({ lastMove }, before) => lastMove && lastMove !== before.lastMove && meet(name),
      ),
    [store, name],
  );
  return (
    piece && {
      text: INTRODUCTIONS[piece.name],
      cell: piece.cell,
      dismiss: () => meet(piece.name),
    }
  );
}
