import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BadAddress } from '../../components/shell/ErrorScreen';
import { Loading } from '../../components/shell/Shell';
import { Card, Page } from '../../components/ui/Layout';
import { InputError, type Address } from '../../core/formats';
import { decodeReplay } from '../../core/replay/read';
import { useAnswer } from '../../platform/useAnswer';
import { longReplay, watchReplay } from '../../store/replay/sharing';
import { OpenReplay } from './OpenReplay';
import { Replay } from './Replay';

export default function ReplayView({ params }: Pick<Address, 'params'>): ReactNode {
  const kept = useStore(longReplay, (game) => (params.long ? game : null));
  const encoded = params.game;
  const game = useAnswer(
    useCallback(
      async () => (encoded ? decodeReplay(encoded).catch((error: InputError) => error) : kept),
      [encoded, kept],
    ),
  );
  if (game === undefined) return <Loading />;
  if (game instanceof InputError) return <BadAddress reason={game.message} path="play" />;
  if (game)
    return (
      <Replay
        key={encoded}
        game={game}
        back={params.lab && `#/lab?${params.lab}`}

        opensAt={Math.abs(parseInt(params.move ?? '') || 0)}
      />
    );
  return (
    <Page title="Replay" lead="Watch a game move by move, review it, or take it over.">
      <Card>
        <OpenReplay onOpen={watchReplay} />
      </Card>
    </Page>
  );
}
