import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { colOf, isFixed, gridOf, rowOf, stepsOf } from '../../core/engine';
import type { Board, Cell, Line, Swap } from '../../core/engine';
import { cellName, colorName, columnName, swapName } from '../../core/formats';
import { tallyMove, type Game, type Move } from '../../core/game';
import { rulesetOf } from '../../core/rulesets';
import { capitalized, contentsName, plural, STUCK } from '../../core/words';
import type { GameState, GameStore } from '../../store/game';

export function describeRefusal(board: Board, pair: Swap): string {
  return `${pair.some((cell) => isFixed(board, cell)) ? 'Only loose gems can move.' : 'That swap lines up nothing.'} No move spent.`;
}

function describeHint(board: Board, pair: Swap): string {
  const [a, b] = pair.map((cell) => `${colorName(board.gems[cell])} ${cellName(board, cell)}`);
  return `Try swapping ${a} with ${b}.`;
}

export function describeMove(move: Move): string {
  const { score, gems, links } = tallyMove(move);
  return links > 1
    ? `Combo ×${links}! ${score} points.`
    : `${plural(gems, 'gem')}, ${plural(score, 'point')}.`;
}

/** What the eye sees of a move besides its points. */
function describeEvents({ steps }: Move): string[] {
  const fired = stepsOf(steps, 'fire').filter(({ special }) => special !== 'bomb').length;
  const made = stepsOf(steps, 'forge').flatMap(({ forged }) => forged).length;
  const hits = stepsOf(steps, 'clear').flatMap((step) => step.hits ?? []);
  const blockers = hits.filter(({ effect }) => effect !== 'cleared').length;
  const jelly = hits.filter(({ tookJelly }) => tookJelly).length;
  const last = steps.at(-1)?.kind;
  return [
    ...stepsOf(steps, 'combine').map(
      ({ name }) => `${capitalized(name.replace('-', ' and '))} combined.`,
    ),
    fired > 0 && `${plural(fired, 'special')} fired.`,
    made > 0 && `${plural(made, 'special')} made.`,
    blockers > 0 && `${plural(blockers, 'hit')} on blockers.`,
    jelly > 0 && `${plural(jelly, 'layer')} of jelly cleared.`,
    last === 'reshuffle' && 'No swaps were left, so the board was reshuffled.',
    last === 'stuck' && STUCK,
  ].filter((each) => each !== false);
}

/** What a screen reader should say about a change of state, if anything. */
function announcement(
  state: GameState,
  before: GameState,
  standing: (game: Game) => string,
): string | undefined {
  const { shown, lastMove, refused, hint } = state;
  if (refused && refused !== before.refused) return describeRefusal(shown.position.board, refused);
  if (hint?.asked && hint !== before.hint) return describeHint(shown.position.board, hint.pair);
  if (shown.position === before.shown.position) return undefined;
  if (!lastMove) return `The board has changed. ${standing(shown)}`;
  return [describeMove(lastMove), ...describeEvents(lastMove), standing(shown)].join(' ');
}

/** What a key reads out, with the focus on a cell. */
function reading(key: string, board: Board, cell: Cell): string | undefined {
  const { rows, columns } = gridOf(board);
  const colors = (line: Line): string =>
    line.map((each) => contentsName(board, each).replaceAll(',', '')).join(', ');
  const [row, col] = [rowOf(board, cell), colOf(board, cell)];
  if (key === 'w') return `Row ${row + 1}: ${colors(rows[row])}.`;
  if (key === 'c') return `Column ${columnName(col)}: ${colors(columns[col])}.`;
  if (key !== 's') return undefined;
  const swaps = rulesetOf(board)
    .legalSwaps(board)
    .map((pair) => swapName(board, pair).replace('-', ' with '));
  return `${plural(swaps.length, 'legal swap')}: ${swaps.join(', ')}.`;
}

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
