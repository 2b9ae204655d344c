import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../components/ui/Button';
import { Card, Columns, Note, Row } from '../../components/ui/Layout';
import type { DetailedGame } from '../../core/detector/weighedGame';
import { plural } from '../../core/words';
import { offerReload } from '../../platform/notices';
import { chosenGame } from '../../store/detector/chosenGame';
import { adding, poolWeighed, refreshPool } from '../../store/detector/addGames';
import { detectorPool, isSameGame, removeFromPool } from '../../store/detector/pool';
import { freePlay } from '../../store/freePlay/freePlay';
import { VerdictCard } from './Verdict';
import { PoolCard } from './PoolCard';

/** One game by itself, which is the current one unless a replay was `chosen`, and the pool. */
export default function Detector({ chosen }: { readonly chosen: boolean }): ReactNode {
  const replay = useStore(chosenGame, (game) => (chosen ? game : null));
  const current = useStore(freePlay, ({ game }) => game);
  const cases = useStore(detectorPool, (pool) => pool.cases);
  const busy = useStore(adding, ({ progress }) => progress !== undefined);
  useEffect(() => {
    refreshPool().catch((error: Error) => offerReload(error.message));
    return () => adding.setState({ problems: [] });
  }, [current]);

  function about(weighed: DetailedGame): ReactNode {
    const pooled = cases.find((each) => isSameGame(each, weighed));
    const hasRival = cases.some(({ seed }) => seed === weighed.seed);
    return (
      <Row spread>
        <Note>
          {replay ? 'The replay' : 'Your current game'}, {plural(weighed.verdict.moves, 'move')}
        </Note>
        <Button
          disabled={busy}
          onClick={() => (pooled ? removeFromPool([pooled]) : void poolWeighed(weighed))}
        >
          {pooled
            ? 'Take out of the pool'
            : hasRival
              ? 'Replace the pooled one'
              : 'Add to the pool'}
        </Button>
      </Row>
    );
  }

  const game = replay ?? current;
  return (
    <Columns>
      {game.turns.length > 0 ? (
        <VerdictCard game={game} source={replay ? 'replay' : 'played'} about={about} />
      ) : (
        cases.length === 0 && (
          <Card title="Nothing to weigh yet">
            <p>
              <a href="#/play">Play a few moves</a> with any dealer, or open some files.
            </p>
          </Card>
        )
      )}
      <PoolCard cases={cases} beside={game} />
    </Columns>
  );
}
