import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Cell } from '../../core/engine';
import type { Game } from '../../core/game';
import type { GameState, GameStore } from '../../store/game';
import { announcement, reading } from './boardSpeech';

interface Speech {
  readonly text: string;
  readonly onKey: (key: string, cell: Cell) => void;
}

/** The text of a game's live region: each result once, and whatever the reading keys ask for. */
export function useSpeech(store: GameStore, standing: (game: Game) => string): Speech {
  const [text, setText] = useState('');
  const lastMessage = useRef<string>(undefined);

  // A screen reader skips a text that has not changed, so a repeat gets a space that it ignores.
  const say = (next: string): void =>
    setText((before) => (before === next ? `${next}\u00a0` : next));

  const onChange = useEffectEvent((state: GameState, before: GameState) => {
    const news = announcement(state, before, standing);
    if (news) say((lastMessage.current = news));
  });
  useEffect(() => store.subscribe((state, before) => onChange(state, before)), [store]);

  function onKey(key: string, cell: Cell): void {
    const { shown } = store.getState();
    const answer =
      key === 'm'
        ? (lastMessage.current ?? standing(shown))
        : reading(key, shown.position.board, cell);
    if (answer) say(answer);
  }
  return { text, onKey };
}
