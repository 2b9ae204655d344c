import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../components/ui/Button';
import { ItemList, type Item } from '../../../components/ui/ItemList';
import { Row, Section } from '../../../components/ui/Layout';
import { Sheet } from '../../../components/ui/Sheet';
import { FAIR } from '../../../core/dealers';
import { makeDealingFields, makeSetupFields } from '../../../core/formats';
import { SHORT_GAME_MOVES, type Setup } from '../../../core/game';
import { copyAddress } from '../../../platform/clipboard';
import { freshSeed } from '../../../platform/freshSeed';
import { freePlay, startGame, todaysSetup } from '../../../store/freePlay/freePlay';
import { bestKey, history } from '../../../store/history/history';
import { saveReplay, shareReplay, watchReplay } from '../../../store/replay/sharing';
import { OpenReplay } from '../../replay/OpenReplay';
import { PastGames } from './PastGames';

export default function GamesSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { game, dealing } = useStore(freePlay);
  const { bests } = useStore(history);
  const { rules } = game.setup;
  const andClose = (run: () => void) => () => {
    onClose();
    run();
  };
  const offer = (
    title: string,
    about: string,
    setup: Omit<Setup, 'seed'> & Partial<Setup>,
  ): Item => {
    const best = bests[bestKey(setup)];
    const start = (): void => startGame({ seed: freshSeed(), ...setup }, setup.mode && FAIR);
    return {
      title,
      note: best ? `${about} Your best is ${best}.` : about,
      end: (
        <Button aria-label={`Play: ${title}`} onClick={andClose(start)}>
          Play
        </Button>
      ),
    };
  };
  const params = { ...makeSetupFields(game.setup), ...makeDealingFields(dealing) };
  return (
    <Sheet title="Games" onClose={onClose}>
      <ItemList
        label="New game"
        items={[
          offer('Endless', 'Play for as long as you like.', { rules }),
          offer('Short game', `${SHORT_GAME_MOVES} moves.`, { rules, mode: 'short' }),
          offer('Daily game', `${SHORT_GAME_MOVES} moves, the same for everyone.`, todaysSetup()),
        ]}
      />
      <Section title="This game">
        <Row fill>
          <Button icon="play" onClick={() => watchReplay(game)}>
            Watch the replay
          </Button>
          <Button icon="share" onClick={andClose(() => shareReplay(game))}>
            Share the replay
          </Button>
          <Button icon="download" onClick={andClose(() => saveReplay(game))}>
            Save as a file
          </Button>
          <Button
            icon="share"
            onClick={andClose(
              () =>
                void copyAddress(
                  { path: 'play', params },
                  'Link copied. It starts this same game.',
                ),
            )}
          >
            Share the start
          </Button>
        </Row>
      </Section>
      <Section title="Someone else’s">
        <OpenReplay onOpen={watchReplay} />
      </Section>
      <PastGames onClose={onClose} />
    </Sheet>
  );
}
