import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { Invitation, TapLine } from '../../components/hud/TapLine';
import { FAIR, isRigged, type Dealing } from '../../core/dealers';
import { exclusionOf, FREE_PLAY, moveLimitOf, SHORT_GAME_MOVES, tallyMove } from '../../core/game';
import type { Game, Move } from '../../core/game';
import { steeringIn } from '../../core/outlook/steering';
import {
  capitalized,
  dealingName,
  leaningOf,
  plural,
  STUCK,
  summarizeSteering,
} from '../../core/words';
import { systemClock } from '../../platform/clock';
import { lazyPart } from '../../platform/lazyPart';
import { goTo } from '../../platform/navigation';
import { freePlay } from '../../store/freePlay/freePlay';
import { isBegun } from '../../store/freePlay/switching';
import { settings } from '../../store/settings/settings';
import { describeMove } from '../game/boardSpeech';
import { CoachLine } from '../game/CoachLine';
import { useIntroduction } from '../game/useIntroduction';

const SteeringSheet = lazyPart(() => import('./dealer/SteeringSheet'));

const TWIST = 'you can rig the dealer who picks each new gem.';

const OPENINGS = {
  classic: 'Swap two neighbors to line up three.',
  arcade: 'Four or more alike make a special.',
};

const sideOf = (dealing: Dealing): string =>
  dealing.label ? 'your own' : leaningOf(dealing) === 'for' ? 'on your side' : 'against you';

function describeChange(dealing: Dealing, game: Game): string {
  if (!isRigged(dealing)) return 'The dealer is fair again: every color has the same chance.';
  const side = `The dealer is now ${sideOf(dealing)}.`;
  const counts = moveLimitOf(game.setup) < Infinity && !exclusionOf(game, systemClock.now());
  return `${side} ${counts ? 'A rigged move rules out a best score.' : 'Make a move, and watch the new gems.'}`;
}

/** The line under the board in free play. It leads on to the dealer's reasons, or to the stepper. */
export function PlayLine(): ReactNode {
  const [asked, setAsked] = useState<Move>();
  const { game, dealing, lastMove, isQuiet } = useStore(
    freePlay,
    useShallow(({ shown, dealing, lastMove, status, refused, hint }) => ({
      ...{ game: shown, dealing, lastMove },
      // It changes once the swap is under way, so that the swap's first frame waits for nothing.
      isQuiet: status !== 'playing' && !refused && !hint?.asked,
    })),
  );
  const metSlider = useStore(settings, (chosen) => chosen.metSlider);

  const introduction = useIntroduction(freePlay);

  function line(): ReactNode {
    if (!isQuiet || introduction) return <CoachLine store={freePlay} />;
    const dealt = game.turns.at(-1)?.dealing ?? FAIR;
    const changed = dealingName(dealt) !== dealingName(dealing) && [dealt, dealing].some(isRigged);
    if (changed && !FREE_PLAY.isOver(game)) return describeChange(dealing, game);
    if (game.position.stuck) return STUCK;
    if (!isBegun(game) && game.setup.mode === 'daily')
      return `Everyone gets this board today. You have ${SHORT_GAME_MOVES} moves.`;
    if (!isBegun(game))
      return `${OPENINGS[game.setup.rules.ruleset ?? 'classic']} The twist: ${TWIST}`;
    if (!metSlider && game.tally.combos > 0 && !game.rigged && !FREE_PLAY.isOver(game)) {
      return (
        <Invitation onDismiss={() => settings.setState({ metSlider: true })}>
          Like combos? Drag the slider toward “for you”, and the dealer will plant them.
        </Invitation>
      );
    }
    if (!lastMove && isRigged(dealing)) return `The dealer is ${sideOf(dealing)}.`;
    if (!lastMove)
      return game.rigged
        ? 'The dealer is fair now, but earlier moves of this game were rigged.'
        : capitalized(TWIST);

    const text = isRigged(dealt)
      ? `${plural(tallyMove(lastMove).score, 'point')}. ${summarizeSteering(lastMove.steps)}`
      : describeMove(lastMove);
    return steeringIn(lastMove.steps).length > 0 ? (
      <TapLine more="Why?" onClick={() => setAsked(lastMove)}>
        {text}
      </TapLine>
    ) : (
      <TapLine more="Step through" onClick={() => goTo('explain', { move: 'last' })}>
        {text}
      </TapLine>
    );
  }

  return (
    <>
      {line()}
      <Suspense>
        {asked && <SteeringSheet move={asked} onClose={() => setAsked(undefined)} />}
      </Suspense>
    </>
  );
}
