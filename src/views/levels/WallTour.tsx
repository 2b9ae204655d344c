import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Guide } from '../../components/levels/Guide';
import { NextUp } from '../../components/levels/NextUp';
import { NavButton } from '../../components/ui/Button';
import { Note, Page, Stack } from '../../components/ui/Layout';
import { TOUR_KEY, wayToWall } from '../../core/levels/wallTour';
import { beginTour, progress } from '../../store/levels/progress';
import { LevelPlay } from './LevelPlay';
import styles from './WallTour.module.css';

/** The whole trick in two minutes: the hook is told, and the rest is played. */
export function WallTour(): ReactNode {
  const { before, wall } = wayToWall();
  const seed = useStore(
    progress,
    ({ attempts }) => attempts.find(({ key }) => key === TOUR_KEY)?.game.setup.seed,
  );
  if (seed)
    return (
      <LevelPlay
        key={seed}
        request={{ level: wall, tour: true }}
        onRetry={beginTour}
        onReopen={beginTour}
      />
    );

  return (
    <Page title="Take me to the wall">
      <div className={styles.halves}>
        <Stack>
          <Guide
            step="The hook"
            text={`Suppose that you have won ${before.length} levels in a row. Profit, the director, tilted the deal your way, so that you would care about the next one.`}
          />
          <NextUp label="Play the last moves" level={wall} onClick={beginTour} />
          <Note>
            Your stars, streak and play money stay as they are. A bot plays the level’s first moves
            for you.
          </Note>
          <NavButton href="#/levels">Back to the map</NavButton>
        </Stack>
      </div>
    </Page>
  );
}
