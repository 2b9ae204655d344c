import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { Tip, MessageButton } from '../../components/hud/Message';
import { FAIR, isRigged, type Dealing } from '../../core/dealers';
import { exclusionOf, FREE_PLAY, moveLimitOf, SHORT_GAME_MOVES, tallyMove } from '../../core/game';
import type { Game, Move } from '../../core/game';
import { riggedGemsIn } from '../../core/rigging/riggedGems';
import {
  capitalized,
  dealingName,
  leaningOf,
  plural,
  STUCK,
  summarizeRigging,
} from '../../core/words';
import { systemClock } from '../../platform/clock';
import { lazyPart } from '../../platform/lazyPart';
import { goTo } from '../../platform/navigation';
import { freePlay } from '../../store/freePlay/freePlay';
import { isBegun } from '../../store/freePlay/actions';
import { settings } from '../../store/settings/settings';
import { describeMove } from '../game/speech';
import { GameMessage } from '../game/GameMessage';
import { useIntroduction } from '../game/useIntroduction';

const WhySheet = lazyPart(() => import('./dealer/WhySheet'));

const TWIST = 'you can rig the dealer who picks each new gem.';

const OPENINGS = {
  classic: 'Swap two neighbors to line up three.',
  arcade: 'Four or more alike make a special.',
};

const sideOf = (dealing: Dealing): string =>
  dealing.dealer === 'own'
    ? 'your own'
    : leaningOf(dealing) === 'for'
      ? 'on your side'
      : 'against you';

function describeChange(dealing: Dealing, game: Game): string {
  if (!isRigged(dealing)) return 'The dealer is fair again: every color has the same chance.';
  const side = `The dealer is now ${sideOf(dealing)}.`;
  const counts = moveLimitOf(game.setup) < Infinity && !exclusionOf(game, systemClock.now());
  return `${side} ${counts ? 'A rigged move rules out a best score.' : 'Make a move, and watch the new gems.'}`;
}

/** The line under the board in free play. It leads on to the dealer's reasons, or to the stepper. */
export function PlayMessage(): ReactNode {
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
    if (!isQuiet || introduction) return <GameMessage store={freePlay} />;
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
        <Tip onDismiss={() => settings.setState({ metSlider: true })}>
          Like combos? Drag the slider toward “for you”, and the dealer will plant them.
        </Tip>
      );
    }
    if (!lastMove && isRigged(dealing)) return `The dealer is ${sideOf(dealing)}.`;
    if (!lastMove)
      return game.rigged
        ? 'The dealer is fair now, but earlier moves of this game were rigged.'
        : capitalized(TWIST);

    const text = isRigged(dealt)
      ? `${plural(tallyMove(lastMove).score, 'point')}. ${summarizeRigging(lastMove.steps)}`
      : describeMove(lastMove);
    return riggedGemsIn(lastMove.steps).length > 0 ? (
      <MessageButton more="Why?" onClick={() => setAsked(lastMove)}>
        {text}
      </MessageButton>
    ) : (
      <MessageButton more="Step through" onClick={() => goTo('explain', { move: 'last' })}>
        {text}
      </MessageButton>
    );
  }

  return (
    <>
      {line()}
      <Suspense>{asked && <WhySheet move={asked} onClose={() => setAsked(undefined)} />}</Suspense>
    </>
  );
}
