import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Board } from '../../components/board/Board';
import { BoardSlot, StageCard } from '../../components/story/SceneLayout';
import { SeedChart } from '../../components/story/SeedChart';
import { Button } from '../../components/ui/Button';
import { stillFrame } from '../../core/playback';
import {
  GAMES_PER_SEED,
  hasWon,
  rankSeeds,
  SEED_LEVEL,
  SEED_REFEREE,
  seedGame,
} from '../../core/story/seeds';
import seedWins from '../../core/story/seedWins.json';
import { createStoryGame } from '../../store/story/games';
import { LevelStage, PlayForMe, Scene, useIsOver } from './Scene';

export const RANKED_SEEDS = rankSeeds(seedWins);

const isHard = (place: number): boolean => place < RANKED_SEEDS.length / 2;

export function SeedScene(): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const [hasPlayed, setPlayed] = useState(false);
  const { seed } = RANKED_SEEDS[chosen];
  const frame = useMemo(() => stillFrame(seedGame(seed).start), [seed]);

  function offerOtherEnd(): void {
    setChosen(isHard(chosen) ? RANKED_SEEDS.length - 1 : 0);
    setPlaying(false);
    setPlayed(true);
  }

  if (isPlaying) return <OneSeed place={chosen} onBack={offerOtherEnd} />;
  return (
    <Scene
      page="seed"
      done={hasPlayed}
      text={
        <>
          A <b>seed</b> fixes the starting board and the luck to come. A bot played{' '}
          {RANKED_SEEDS.length} seeds with a fair dealer. <b>Try the worst, or slide to another.</b>
        </>
      }
      actions={
        <Button variant={hasPlayed ? 'plain' : 'primary'} onClick={() => setPlaying(true)}>
          Play seed {seed}
        </Button>
      }
    >
      <StageCard>
        <SeedChart
          seeds={RANKED_SEEDS}
          games={GAMES_PER_SEED}
          chosen={chosen}
          onChoose={setChosen}
        />
      </StageCard>
      <BoardSlot>
        <Board frame={frame} label={`The start of seed ${seed}`} />
      </BoardSlot>
    </Scene>
  );
}

function OneSeed({
  place,
  onBack,
}: {
  readonly place: number;
  readonly onBack: () => void;
}): ReactNode {
  const { seed, wins } = RANKED_SEEDS[place];
  const [store] = useState(() => createStoryGame({ game: seedGame(seed), referee: SEED_REFEREE }));
  const isOver = useIsOver(store);
  const isWon = useStore(store, ({ shown }) => hasWon(shown));
  return (
    <Scene
      page="seed"
      done={isOver}
      text={
        isOver ? (
          <>
            You {isWon ? 'won' : 'lost'}, and the dealer was fair. <b>Trick two: pick the seed.</b>{' '}
            A game can test seeds first, then give you a hopeless one. Our wall used both tricks.
          </>
        ) : (
          <>
            <b>Match {SEED_LEVEL.goal[0].count} red gems.</b> The dealer is fair. On seed {seed},
            the bot won {wins} of its {GAMES_PER_SEED} games.
          </>
        )
      }
      actions={
        isOver ? (
          <Button onClick={onBack}>
            {isHard(place) ? 'Try an easy seed' : 'Try a hopeless seed'}
          </Button>
        ) : (
          <PlayForMe store={store} />
        )
      }
    >
      <LevelStage level={SEED_LEVEL} store={store} />
    </Scene>
  );
}
