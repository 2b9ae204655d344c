import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { PushList } from '../../components/levels/PushList';
import { Badge } from '../../components/ui/Badge';
import { Choice, optionsOf } from '../../components/ui/Choice';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Fold, Note, Stack } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import { DIRECTORS, standingOf, streakOf, type Inputs } from '../../core/levels';
import { dealingName, leaningOf, plural } from '../../core/words';
import { goalShare } from '../../core/words/endings';
import type { Session } from '../../store/levels/session';
import type { Panel } from '../game/usePanel';
import { WhatIf } from './WhatIf';

const TABS = optionsOf(['pushes', 'inputs', 'what if'] as const);

function span(minutes: number): string {
  if (minutes < 60) return plural(Math.floor(minutes), 'minute');
  return minutes < 48 * 60
    ? plural(Math.floor(minutes / 60), 'hour')
    : plural(Math.floor(minutes / 1440), 'day');
}

function describeInputs({ game, recent, away, minutesSincePurchase, spent }: Inputs): Item[] {
  const { wins, losses } = streakOf(recent);
  const lastBreak = `${span(60 * away.hours)}, and ${plural(away.movesSince, 'move')} since`;
  const won = `${recent.filter(Boolean).length} of ${recent.length} won`;
  const streak = losses > 0 ? `, the last ${losses} lost` : `, the last ${wins} in a row`;
  return [
    {
      title: 'This game',
      note: `${goalShare(game.progress)} of the goal, with ${plural(game.movesLeft, 'move')} left`,
    },
    { title: 'Your last games', note: recent.length > 0 ? won + streak : 'None yet' },
    { title: 'Time away', note: away.hours > 0 ? lastBreak : 'No break yet' },
    {
      title: 'Last purchase',
      note: minutesSincePurchase < Infinity ? `${span(minutesSincePurchase)} ago` : 'Never',
    },
    { title: 'Spent so far', note: `$${spent} of play money` },
  ];
}

/** Boosts fade with time, also while nobody moves. */
function useTick(seconds: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000 * seconds);
    return () => clearInterval(timer);
  }, [seconds]);
}

interface Props {
  readonly session: Session;
  readonly panel: Panel;
  /** Whether the director is still a secret. */
  readonly isHidden: boolean;
}

/** What the director sees, and what it will do about the next move. */
export function Curtain({ session, panel, isHidden }: Props): ReactNode {
  const [tab, setTab] = useState(TABS[0].value);
  const { attempt } = useStore(session);
  const shown = useStore(session.game, (state) => state.shown);
  useTick(15);
  const { dealing, pushes } = session.decide(shown);
  const pushing = pushes
    .filter(({ push }) => push !== 0)
    .sort((a, b) => Math.abs(b.push) - Math.abs(a.push));
  const resting = pushes.filter(({ push }) => push === 0);
  const { title, blurb } = DIRECTORS[attempt.director];
  const isOver = attempt.settled || standingOf(attempt.level, shown).movesLeft <= 0;

  return (
    <Sheet
      docked
      title="Behind the curtain"
      onClose={panel.toggle}
      takesFocus={panel.byChoice}
      toolbar={<Choice label="Section" hideLabel options={TABS} value={tab} onChange={setTab} />}
    >
      <Stack>
        <p role="status" aria-live={tab === 'what if' ? 'polite' : 'off'}>
          <b>{isHidden ? 'A secret director' : attempt.dealing ? 'This level' : title}</b>
          {!isHidden && (
            <>
              {' '}
              {isOver ? 'would deal' : 'deals'} next with{' '}
              <Badge tone={leaningOf(dealing)}>{dealingName(dealing)}</Badge>
            </>
          )}
        </p>
        {tab === 'inputs' && (
          <ItemList label="Inputs" items={describeInputs(session.inputs(shown))} />
        )}
        {tab === 'what if' && <WhatIf session={session} />}
        {tab !== 'inputs' &&
          (isHidden ? (
            <Note>It owns up when the level ends.</Note>
          ) : pushes.length === 0 ? (
            <Note>{attempt.dealing ? 'It has no director: its link names a dealer.' : blurb}</Note>
          ) : (
            <>
              {pushing.length > 0 && <PushList label="Pushes" pushes={pushing} />}
              <Note>
                {pushing.length > 0
                  ? 'The pushes add up to the dealer’s bias, within −1 (against you) and +1 (for you).'
                  : 'No rule is pushing now.'}
              </Note>
              {resting.length > 0 && (
                <Fold title={`${plural(resting.length, 'rule')} at rest`}>
                  <PushList label="Rules at rest" pushes={resting} />
                </Fold>
              )}
            </>
          ))}
      </Stack>
    </Sheet>
  );
}
