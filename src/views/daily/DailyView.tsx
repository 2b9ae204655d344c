import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { RiggedGems } from '../../components/dealer/RiggedGemFigure';
import { Result } from '../../components/hud/Result';
import { Button, NavButton } from '../../components/ui/Button';
import { Card, Columns, Page, Row, Stack } from '../../components/ui/Layout';
import { DEALERS } from '../../core/dealers';
import { withDealer } from '../../core/detector/blindTest';
import { DAILY_MOVES, dayAt, riggedGemsOfDay, secretOfDay } from '../../core/detector/dailyTest';
import type { Game } from '../../core/game';
import { figure, plural } from '../../core/words';
import { dailyMessage, dayTitle, timeToNextDay } from '../../core/words/daily';
import { share } from '../../platform/clipboard';
import { systemClock } from '../../platform/clock';
import {
  dailyGames,
  dayToOpen,
  gameOn,
  guessDay,
  openDay,
  resultOn,
  streakOf,
  unfinishedDays,
} from '../../store/daily/daily';
import type { DailyGames } from '../../store/daily/format';
import { watchReplay } from '../../store/replay/sharing';
import { FairAverage } from '../game/FairAverage';
import { BlindGame } from '../rigged/BlindGame';
import { GUESS_TITLES } from '../rigged/trials';

/** The time, which moves on with every minute, and when the page is looked at again. */
function useNow(): number {
  const [now, setNow] = useState(systemClock.now);
  useEffect(() => {
    const tick = (): void => setNow(systemClock.now());
    const cancel = systemClock.after(60 - ((now / 1000) % 60), tick);
    document.addEventListener('visibilitychange', tick);
    return () => {
      cancel();
      document.removeEventListener('visibilitychange', tick);
    };
  }, [now]);
  return now;
}

/** The day on screen changes only when the player asks, so midnight interrupts nothing. */
export default function DailyView(): ReactNode {
  const saved = useStore(dailyGames);
  const now = useNow();
  const [day, setDay] = useState(() => dayToOpen(saved, dayAt(now)));
  const result = resultOn(saved, day);
  const props = { saved, day, now, onDay: setDay };
  return result ? <Reveal key={day} {...props} {...result} /> : <Play key={day} {...props} />;
}

interface Props {
  readonly saved: DailyGames;
  readonly day: number;
  readonly now: number;
  readonly onDay: (day: number) => void;
}

function Play({ saved, day, now, onDay }: Props): ReactNode {
  const [store] = useState(() => openDay(day));
  const today = dayAt(now);
  const streak = streakOf(saved, day);
  return (
    <>
      <h1 className="visually-hidden">Who dealt today?</h1>
      <BlindGame
        store={store}
        moves={DAILY_MOVES}
        note={
          <span>
            <b>{day === today ? 'Who dealt today?' : 'Who dealt?'}</b> {dayTitle(day)}
            {streak > 0 && ` · Streak: ${plural(streak, 'day')}`}
          </span>
        }
        actions={
          day === today
            ? undefined
            : [{ label: 'Today’s game', icon: 'clock', run: () => onDay(today) }]
        }
        onGuess={(guess) => guessDay(day, guess)}
      />
    </>
  );
}

function Reveal(props: Props & DailyGames['results'][number]): ReactNode {
  const { saved, day, now, onDay, guess, score } = props;
  const { truth } = secretOfDay(day);
  const today = dayAt(now);
  const game = gameOn(saved, day);
  const revealed = useMemo(() => game && withDealer(secretOfDay(day).dealing, game), [day, game]);
  const wasRight = guess === truth;
  const streak = streakOf(saved, day);
  const right = saved.results.filter((each) => each.guess === secretOfDay(each.day).truth).length;
  const unfinished = unfinishedDays(saved).find((each) => each !== today);
  const message = dailyMessage({ day, score, wasRight, streak, game });
  return (
    <Page title={wasRight ? 'You were right' : 'Not this time'}>
      <Columns>
        <Stack loose>
          <div role="status">
            <Result
              figure={GUESS_TITLES[truth]}
              line={`That was the dealer of ${dayTitle(day)}. You said “${GUESS_TITLES[guess].toLowerCase()}”.`}
              stats={[
                { label: 'Score', value: figure(score) },
                { label: 'Streak', value: plural(streak, 'day') },
                { label: 'Right guesses', value: `${right} of ${saved.results.length}` },
              ]}
            />
          </div>
          {revealed && truth !== 'fair' && <FairAverage shown={revealed} game={revealed} />}
          <Row fill>
            <Button
              variant="primary"
              icon="share"
              onClick={() => share(message, { path: 'daily', params: {} })}
            >
              Share your result
            </Button>
            {day !== today && <Button onClick={() => onDay(today)}>Today’s game</Button>}
            {unfinished !== undefined && (
              <Button onClick={() => onDay(unfinished)}>Finish {dayTitle(unfinished)}</Button>
            )}
          </Row>
          {day === today && (
            <p>
              The next game is in <b>{timeToNextDay(now)}</b>.
            </p>
          )}
        </Stack>
        {game && <DealerReveal day={day} game={game} />}
      </Columns>
    </Page>
  );
}

function DealerReveal({ day, game }: { readonly day: number; readonly game: Game }): ReactNode {
  const { truth, dealing } = secretOfDay(day);
  const gems = useMemo(() => riggedGemsOfDay(day, game), [day, game]);
  const { title, blurb } = DEALERS[dealing.dealer];
  return (
    <Card
      title={
        gems.length > 0 ? `The dealer rigged ${plural(gems.length, 'gem')}` : 'No gem was rigged'
      }
    >
      <p>
        {truth === 'fair'
          ? 'Every color had the same chance. Whatever you felt was luck.'
          : `It was the ${title} dealer. ${blurb}`}
      </p>
      {gems.length > 0 && <RiggedGems gems={gems} />}
      <Row fill>
        <Button icon="play" onClick={() => watchReplay(withDealer(dealing, game))}>
          Watch the replay
        </Button>
        <NavButton icon="search" href="#/story?scene=real">
          Do real games do this?
        </NavButton>
      </Row>
    </Card>
  );
}
