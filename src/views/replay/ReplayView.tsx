import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BadLink } from '../../components/shell/BadAddress';
import { Card, Page } from '../../components/ui/Layout';
import { InputError, type Link } from '../../core/formats';
import { unpackReplay } from '../../core/replay/address';
import { useAnswer } from '../../platform/useAnswer';
import { watched } from '../../store/replay/longReplay';
import { watchReplay } from '../../store/replay/sharing';
import { OpenReplay } from './OpenReplay';
import { Player } from './Replay';

export default function ReplayView({ params }: Pick<Link, 'params'>): ReactNode {
  const kept = useStore(watched);
  const packed = params.game;
  const game = useAnswer(
    useCallback(
      async () => (packed ? unpackReplay(packed).catch((error: InputError) => error) : kept),
      [packed, kept],
    ),
  );
  if (game === undefined) return null;
  if (game instanceof InputError) return <BadLink reason={game.message} path="play" />;
  if (game)
    return (
      <Player game={game} packed={packed} opensAt={Math.abs(parseInt(params.move ?? '') || 0)} />
    );
  return (
    <Page title="Replay" lead="Watch a game move by move, review it, or take it over.">
      <Card>
        <OpenReplay onOpen={watchReplay} />
      </Card>
    </Page>
  );
}
