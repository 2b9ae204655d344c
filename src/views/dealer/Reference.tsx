import type { ReactNode } from 'react';
import { ItemList } from '../../components/ui/ItemList';
import { Fold, Note } from '../../components/ui/Layout';
import { CODE_TOO_LONG } from '../../core/formats/dealerCode';

const GIVEN = [
  ['gain[color]', 'How many more gems would line up with that color in the hole.'],
  ['moves[color]', 'How many swaps the player would then have.'],
  ['board[row][col]', 'Color numbers, with −1 where there is none. col and row are the hole’s.'],
  ['bias', 'The slider, from −1, against the player, to 1.'],
].map(([name, note]) => ({ title: <code>{name}</code>, note }));

export const Reference = (): ReactNode => (
  <Fold title="What your code is given">
    <code>{'odds({ gain, moves, board, col, row }, bias)'}</code>
    <ItemList label="What your code is given" items={GIVEN} />
    <Note>{`It is called once for each new gem, and returns a weight of 0 or more for each color. It starts afresh at every move, and has no clock, chance or network. ${CODE_TOO_LONG}`}</Note>
  </Fold>
);
