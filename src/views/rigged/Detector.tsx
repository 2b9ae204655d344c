import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Card, Columns, Note, Row } from '../../components/ui/Layout';
import { repeatsSeed } from '../../core/detector/detector';
import { inert, InputError, orRefusal } from '../../core/formats';
import { MODE_TITLES, plural } from '../../core/words';
import { notify } from '../../platform/toasts';
import { detectorPool, type PooledGame } from '../../store/detector/pool';
import { freePlay } from '../../store/freePlay/freePlay';
import { history, recall } from '../../store/history/history';
import { OpenReplay } from '../replay/OpenReplay';
import { Evidence } from './Evidence';

function currentGame(): PooledGame[] {
  const { game } = freePlay.getState();
  return game.turns.length > 0 ? [{ name: 'Your current game', game }] : [];
}

function pastGames(): PooledGame[] {
  return history.getState().games.flatMap((entry) => {
    const savedGame = orRefusal(() => recall(entry));
    return savedGame instanceof InputError
      ? []
      : { name: MODE_TITLES[entry.kind], game: savedGame.game };
  });
}

export default function Detector(): ReactNode {
  const [current] = useState(currentGame);
  const pool = useStore(detectorPool, (state) => state.pool ?? current);
  const games = useMemo(() => pool.map(({ game }) => game), [pool]);
  const hasHistory = useStore(history, (state) => state.games.length > 0);

  function add(pooled: PooledGame): void {
    const { name, game } = pooled;
    const before = detectorPool.getState().pool ?? current;
    const others = before.map((each) => each.game);
    if (game.turns.length === 0) notify({ text: `${name} has no moves to weigh.` });
    else if (!repeatsSeed(game, others)) detectorPool.setState({ pool: [...before, pooled] });
    else notify({ text: `${name} is left out: a game with its seed is already in the pool.` });
  }

  const items = pool.map((pooled, i): Item => ({
    title: `${i + 1}. ${pooled.name}`,
    note: `${plural(pooled.game.turns.length, 'move')}, seed ${inert(pooled.game.setup.seed)}`,
    end: (
      <IconButton
        icon="close"
        label={`Remove game ${i + 1}`}
        onClick={() => detectorPool.setState({ pool: pool.filter((other) => other !== pooled) })}
      />
    ),
  }));

  return (
    <Columns>
      {games.length > 0 ? (
        <Evidence games={games} />
      ) : (
        <Card title="Nothing to weigh yet">
          <p>
            <a href="#/play">Play a few moves</a>, with any dealer, or open a replay.
          </p>
        </Card>
      )}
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
    </Columns>
  );
}
