import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Card, Columns, Note, Row } from '../../components/ui/Layout';
import { repeatsSeed } from '../../core/detector/detector';
import { attempt, InputError } from '../../core/formats';
import { KIND_TITLES, plural } from '../../core/words';
import { notify } from '../../platform/toasts';
import { examined, type Exhibit } from '../../store/detector/pool';
import { freePlay } from '../../store/freePlay/freePlay';
import { history, recall } from '../../store/history/history';
import { OpenReplay } from '../replay/OpenReplay';
import { Evidence } from './Evidence';

function currentGame(): Exhibit[] {
  const { game } = freePlay.getState();
  return game.turns.length > 0 ? [{ name: 'Your current game', game }] : [];
}

function pastGames(): Exhibit[] {
  return history.getState().games.flatMap((entry) => {
    const sitting = attempt(() => recall(entry));
    return sitting instanceof InputError
      ? []
      : { name: KIND_TITLES[entry.kind], game: sitting.game };
  });
}

export default function Detector(): ReactNode {
  const [current] = useState(currentGame);
  const pool = useStore(examined, (state) => state.pool ?? current);
  const games = useMemo(() => pool.map(({ game }) => game), [pool]);
  const hasHistory = useStore(history, (state) => state.games.length > 0);

  function add(exhibit: Exhibit): void {
    const before = examined.getState().pool ?? current;
    if (exhibit.game.turns.length === 0) notify({ text: `${exhibit.name} has no moves to weigh.` });
    else if (
      !repeatsSeed(
        exhibit.game,
        before.map(({ game }) => game),
      )
    )
      examined.setState({ pool: [...before, exhibit] });
    else
      notify({ text: `${exhibit.name} is left out: a game with its seed is already in the pool.` });
  }

  const items = pool.map((exhibit, i): Item => ({
    title: `${i + 1}. ${exhibit.name}`,
    note: `${plural(exhibit.game.turns.length, 'move')}, seed ${exhibit.game.setup.seed}`,
    end: (
      <IconButton
        icon="close"
        label={`Remove game ${i + 1}`}
        onClick={() => examined.setState({ pool: pool.filter((other) => other !== exhibit) })}
      />
    ),
  }));

  return (
    <Columns>
      <Card title="The games">
        <Note>
          The detector sees only the boards and the dealt gems, never the recorded dealer. Several
          games are weighed together, one per seed, which is how a mild bias is caught.
        </Note>
        {items.length > 0 && <ItemList label="Pooled games" items={items} />}
        <Row>
          <Button disabled={current.length === 0} onClick={() => current.forEach(add)}>
            Add my current game
          </Button>
          <Button disabled={!hasHistory} onClick={() => pastGames().forEach(add)}>
            Add my past games
          </Button>
        </Row>
        <OpenReplay multiple onOpen={(game, name) => add({ name, game })} />
      </Card>
      {games.length > 0 ? (
        <Evidence games={games} />
      ) : (
        <Card title="Nothing to weigh yet">
          <p>
            <a href="#/play">Play a few moves</a>, with any dealer, or open a replay.
          </p>
        </Card>
      )}
    </Columns>
  );
}
