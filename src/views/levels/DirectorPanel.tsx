import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { RuleList } from '../../components/levels/RuleList';
import { Button, NavButton } from '../../components/ui/Button';
import { ItemList } from '../../components/ui/ItemList';
import { Fold, Note, Row, Stack } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import { makeAddress } from '../../core/formats';
import {
  direct,
  inputsOf,
  makeLevelFields,
  seenAt,
  standingOf,
  type Career,
} from '../../core/levels';
import { signed } from '../../core/words';
import {
  describeDirection,
  describeInputs,
  describeWhatIf,
  WHAT_A_DIRECTOR_IS,
} from '../../core/words/directors';
import { systemClock } from '../../platform/clock';
import { careerInPlay, type Session } from '../../store/levels/session';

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
  /** Whether the director is still a secret. */
  readonly isHidden: boolean;
  /** Goes on with a copy of the game, as if the career were this one. */
  readonly onWhatIf: (career: Career) => void;
  readonly onClose: () => void;
}

/** What the director is doing, in a sentence. Its rules, inputs and what-ifs are folded below. */
export function DirectorPanel({ session, isHidden, onWhatIf, onClose }: Props): ReactNode {
  const { attempt } = useStore(session);
  const shown = useStore(session.game, (state) => state.shown);
  useTick(15);
  const direction = session.decide(shown);
  const effects = direction.effects.toSorted((a, b) => Math.abs(b.bias) - Math.abs(a.bias));
  const isOver = attempt.settled || standingOf(attempt.level, shown).movesLeft <= 0;

  return (
    <Sheet docked title="The director" onClose={onClose}>
      <Stack>
        <Note>{WHAT_A_DIRECTOR_IS}</Note>
        <p>
          <b>
            {isHidden
              ? 'This director is a secret until the level ends.'
              : describeDirection(attempt, direction, isOver)}
          </b>
        </p>
        {!isHidden && effects.length > 0 && (
          <>
            <Fold title="Its rules">
              <RuleList label="Rules" effects={effects} />
              <Note>
                Together they set the bias to {signed(direction.dealing.bias)}. It goes from −1
                (against you) to +1 (for you).
              </Note>
              <NavButton
                icon="lab"
                href={makeAddress({
                  path: 'lab',
                  params: { ...makeLevelFields(attempt.level), director: 'all' },
                })}
              >
                Compare the directors in the Workshop
              </NavButton>
            </Fold>
            <Fold title="What it knows about you">
              <ItemList label="What it knows" items={describeInputs(session.inputs(shown))} />
            </Fold>
            <Fold title="What if…">
              <WhatIf {...{ session, onWhatIf }} />
            </Fold>
          </>
        )}
      </Stack>
    </Sheet>
  );
}

const streak = (won: boolean, count: number): Partial<Career> => ({
  recent: Array<boolean>(count).fill(won),
});

const WHAT_IFS: Record<string, (career: Career, now: number) => Partial<Career>> = {
  'Away for 3 days': () => ({ away: { hours: 72, movesSince: 0 } }),
  'Just paid': ({ spent }, now) => ({ spent: Math.max(1, spent), lastPurchase: now }),
  'Spent $20': () => ({ spent: 20 }),
  'Won 5 in a row': () => streak(true, 5),
  'Won 10 in a row': () => streak(true, 10),
  'Lost 3 in a row': () => streak(false, 3),
};

/** Says what the director would do about another career. Asking changes nothing. */
function WhatIf({ session, onWhatIf }: Pick<Props, 'session' | 'onWhatIf'>): ReactNode {
  const state = useStore(session);
  const { shown, status } = useStore(session.game);
  const [asked, setAsked] = useState<{ name: string; at: number }>();
  const { level, director, settled } = state.attempt;

  function answer({ name, at }: { name: string; at: number }): ReactNode {
    const career = seenAt(careerInPlay(state), at);
    const supposed = { ...career, ...WHAT_IFS[name](career, at) };
    const [before, after] = [career, supposed].map((each) =>
      direct(director, inputsOf(each, standingOf(level, shown), at)),
    );
    return (
      <>
        <p>{describeWhatIf(before, after)}</p>
        {!settled && (
          <Button variant="primary" disabled={status !== 'idle'} onClick={() => onWhatIf(supposed)}>
            Try it on a copy of this game
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      <Row fill>
        {Object.keys(WHAT_IFS).map((name) => (
          <Button
            key={name}
            aria-pressed={name === asked?.name}
            onClick={() => setAsked({ name, at: systemClock.now() })}
          >
            {name}
          </Button>
        ))}
      </Row>
      <div role="status" key={asked?.name} ref={scrollTo}>
        <Stack>{asked && answer(asked)}</Stack>
      </div>
    </>
  );
}

/** On a phone the answer would be below the panel's edge. */
function scrollTo(answer: HTMLElement | null): void {
  if (answer?.textContent) answer.scrollIntoView({ block: 'nearest' });
}
