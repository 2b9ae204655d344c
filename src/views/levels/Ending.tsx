import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Celebration } from '../../components/levels/Celebration';
import { GoalPlate } from '../../components/levels/GoalBar';
import { NextUp } from '../../components/levels/NextUp';
import { Button } from '../../components/ui/Button';
import { Row } from '../../components/ui/Layout';
import { Sheet, SheetPresence } from '../../components/ui/Sheet';
import { makeLevelFields, starsOf, type Attempt } from '../../core/levels';
import { winNotes } from '../../core/playback';
import { describeChallenge, levelName, STUCK } from '../../core/words';
import { describeEnding, flatteryFor, nextStarAt, praiseFor } from '../../core/words/endings';
import { challengeMessage } from '../../core/words/challenge';
import { revealOf } from '../../core/words/directors';
import { share } from '../../platform/clipboard';
import { lazyPart } from '../../platform/lazyPart';
import { play } from '../../platform/sound';
import { isSelling } from '../../store/levels/session';
import styles from './Ending.module.css';
import type { Route } from './route';

/** It brings the plotting library with it. */
const Reveal = lazyPart(() => import('./Reveal'));

interface Props {
  readonly attempt: Attempt;
  readonly route: Route;
  /** Whether it has only just happened. */
  readonly isNews: boolean;
  /** The points for the spare moves. */
  readonly bonus?: number;
  /** What the win has earned. */
  readonly rewards: readonly string[];
  /** A friend's score, in a challenge. */
  readonly beat?: number;
  readonly onRetry: () => void;
  readonly onClose: () => void;
}

/** A level of one's own never counts, so that goes without saying. */
const isOffRecord = ({ practice, level }: Attempt): boolean => practice && level.number > 0;

const OFF_RECORD = 'This game is not on your record.';

function lineOn(attempt: Attempt, stars: number): string {
  const { level, game } = attempt;
  const aside = isOffRecord(attempt)
    ? OFF_RECORD
    : (nextStarAt(level, stars) ?? (isSelling(attempt) && flatteryFor(level)));
  return [describeEnding(level, game), aside].filter(Boolean).join(' ');
}

function shareChallenge({ level, game }: Attempt): void {
  const params = {
    ...makeLevelFields(level),
    seed: game.setup.seed,
    beat: String(game.tally.score),
  };
  share(challengeMessage(game, level), { path: 'levels', params });
}

/** The end of a level: first the result and the way on, and only then how it was dealt. */
export function Ending(props: Props): ReactNode {
  const { attempt, route, isNews, bonus, rewards, beat, onRetry, onClose } = props;
  const { level, game } = attempt;
  const stars = starsOf(level, game);
  const [isRevealing, setRevealing] = useState(false);
  const onward = useRef<HTMLButtonElement>(null);

  useEffect(() => onward.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (isNews && stars > 0) play(winNotes(stars));
  }, [isNews, stars]);

  const retry = {
    label: attempt.whatIf ? 'Back to the real game' : 'Retry',
    run: onRetry,
  };
  const won = stars > 0 && !isOffRecord(attempt);
  const first: Route['back'] = won ? (route.next ?? route.back) : retry;
  const others = [route.back, retry].filter((way) => way !== first);

  return (
    <Sheet title={`${levelName(level)}, ${stars > 0 ? 'won' : 'lost'}`} onClose={onClose}>
      <div className={styles.ending}>
        {stars > 0 ? (
          <Celebration
            {...{ stars, bonus, rewards }}
            praise={praiseFor(level, game)}
            still={!isNews}
          >
            {lineOn(attempt, stars)}
          </Celebration>
        ) : (
          <GoalPlate goal={level.goal} tally={game.tally}>
            {describeEnding(level, game)} {game.position.stuck && STUCK}{' '}
            {isOffRecord(attempt) && OFF_RECORD}
          </GoalPlate>
        )}
        <div className={styles.ways}>
          {beat !== undefined && (
            <p className={styles.challenge}>{describeChallenge(game.tally.score, beat)}</p>
          )}
          <NextUp ref={onward} label={first.label} level={first.level} onClick={first.run} />
          <Row fill>
            {others.map(({ label, run }) => (
              <Button key={label} onClick={run}>
                {label}
              </Button>
            ))}
            {!attempt.whatIf && (
              <Button icon="share" onClick={() => shareChallenge(attempt)}>
                Share
              </Button>
            )}
          </Row>
        </div>

        <div className={styles.reveal}>
          <p>{revealOf(attempt)}</p>

          <Button icon="curtain" onClick={() => setRevealing(true)}>
            See how
          </Button>
        </div>
      </div>
      <SheetPresence>
        {isRevealing && <Reveal attempt={attempt} onClose={() => setRevealing(false)} />}
      </SheetPresence>
    </Sheet>
  );
}
