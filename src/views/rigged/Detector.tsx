import { useCallback, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Card, Problem, Stack } from '../../components/ui/Layout';
import type { DetailedGame } from '../../core/detector/weighedGame';
import { InputError, type Address } from '../../core/formats';
import type { Game } from '../../core/game';
import { decodeReplay } from '../../core/replay/read';
import { plural } from '../../core/words';
import { requestVerdict } from '../../store/detector/addGames';
import { freePlay } from '../../store/freePlay/freePlay';
import { longReplay } from '../../store/replay/sharing';
import { OtherGames } from './OtherGames';
import { Verdict, Weighing } from './Verdict';

/** The verdict on the current game, or on the replay in the address, and then on any others. */
export default function Detector({ params }: Pick<Address, 'params'>): ReactNode {
  const current = useStore(freePlay, ({ game }) => game);
  const { game: encoded, long } = params;
  const weigh = useCallback(() => weighShown(current, encoded, long), [current, encoded, long]);
  return (
    <Stack loose>
      <Weighing weigh={weigh}>{(shown) => <Verdicts shown={shown} />}</Weighing>
    </Stack>
  );
}

function Verdicts({ shown }: { readonly shown: DetailedGame | string | null }): ReactNode {
  const weighed = shown && typeof shown !== 'string' ? shown : undefined;
  return (
    <>
      {weighed ? (
        <Verdict
          games={[weighed]}
          about={`${weighed.source === 'replay' ? 'The replay' : 'Your current game'}, ${plural(weighed.verdict.moves, 'move')}`}
        />
      ) : (
        <Card title="The detector">
          {typeof shown === 'string' && <Problem>{shown}</Problem>}
          <p>
            It sees only the gems that fell, and says whether the dealer was rigged.{' '}
            <a href="#/play">Play a few moves</a>, and come back for its verdict.
          </p>
        </Card>
      )}
      <OtherGames shown={weighed} />
    </>
  );
}

/** Null if there are no moves to weigh, and a reason if the replay cannot be had. */
async function weighShown(
  current: Game,
  encoded?: string,
  long?: string,
): Promise<DetailedGame | string | null> {
  try {
    // Addresses with `game=chosen` are released, and carry no replay.
    const linked = encoded && encoded !== 'chosen' ? await decodeReplay(encoded) : null;
    const replay = long ? longReplay.getState() : linked;
    if (long && !replay) return 'That replay was too long for an address. Open its file below.';
    const game = replay ?? current;
    return game.turns.length > 0 ? await requestVerdict(game, replay ? 'replay' : 'played') : null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
