import { useCallback, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { MessageButton, MessageWithRemark } from '../../components/hud/Message';
import { SheetPresence } from '../../components/ui/Sheet';
import { FAIR, isRigged, type Dealing } from '../../core/dealers';
import { FREE_PLAY, isTodays, moveLimitOf, recallMove, tallyMove } from '../../core/game';
import type { Game, Move } from '../../core/game';
import { riggedGemsIn } from '../../core/rigging/riggedGems';
import { dealingName, figure, leaningOf, plural, STUCK, summarizeRigging } from '../../core/words';
import { systemClock } from '../../platform/clock';
import { lazyPart } from '../../platform/lazyPart';
import { goTo } from '../../platform/navigation';
import { useAnswer } from '../../platform/useAnswer';
import { isBegun, restart } from '../../store/freePlay/actions';
import { freePlay } from '../../store/freePlay/freePlay';
import { resolveInBrowser } from '../../store/game/browserGame';
import { whyNoBest } from '../../store/history/history';
import { settings } from '../../store/settings/settings';
import { describeMove } from '../game/speech';
import { GameMessage } from '../game/GameMessage';
import { useIntroduction } from '../game/useIntroduction';

const RiggedGemsSheet = lazyPart(() => import('./dealer/RiggedGemsSheet'));

/** A newcomer's first combos point to the slider. */
const COMBOS_WITH_TIP = 2;

const SIDES = { for: 'on your side', against: 'against you', plain: 'your own' };

function describeChange(dealing: Dealing, game: Game): string {
  if (!isRigged(dealing)) return 'The dealer is fair again: every color has the same chance.';
  const side = `The dealer is now ${SIDES[leaningOf(dealing)]}.`;
  const counts = moveLimitOf(game.setup) < Infinity && !whyNoBest(game);
  return `${side} ${counts ? 'A rigged move rules out a best score.' : 'Make a move, and watch the new gems.'}`;
}

function describeOpening({ setup, foreseen }: Game): string {
  if (setup.beat !== undefined)
    return `Beat your friend’s ${figure(setup.beat)}. Your dealer is fair.`;
  if (setup.mode === 'daily' && foreseen) return 'You have already played this day’s board.';
  if (setup.mode === 'daily')
    return isTodays(setup, systemClock.now())
      ? 'Everyone with this link gets this board today.'
      : 'This is the board of another day.';
  return `${setup.rules.ruleset ? 'Match four for a special.' : 'Swap to match three.'} A dealer picks new gems.`;
}

/** A game's last move. After a reload or an undo a rigged one is dealt again, for its reasons. */
function useLastMove(game: Game, justMade: Move | null): Move | undefined {
  const turn = justMade ? undefined : game.turns.at(-1);
  const recalled = useAnswer(
    useCallback(async () => {
      if (!turn || !isRigged(turn.dealing)) return undefined;
      const again = await resolveInBrowser(turn.before, turn.action, turn.dealing).catch(
        () => null,
      );
      return again && recallMove(turn.before, turn, again) === again ? again : undefined;
    }, [turn]),
  );
  return justMade ?? recalled;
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
  const move = useLastMove(game, lastMove);
  const metSlider = useStore(settings, (chosen) => chosen.metSlider);
  const introduction = useIntroduction(freePlay);

  function tipFor(made: Move): string | undefined {
    const isFirstCombo = tallyMove(made).combos > 0 && game.tally.combos <= COMBOS_WITH_TIP;
    const pointsToSlider = isFirstCombo && !metSlider && !game.rigged;
    return (
      introduction?.text ??
      (pointsToSlider ? 'Like combos? Drag the slider to “for you”.' : undefined)
    );
  }

  function result(made: Move): ReactNode {
    const tip = tipFor(made);
    const points = `${plural(tallyMove(made).score, 'point')}.`;
    const onward = { more: 'Step through', onClick: () => goTo('explain', { move: 'last' }) };
    if (tip || !isRigged(made.dealing))
      return (
        <MessageButton tip={tip} {...onward}>
          {tip ? points : describeMove(made)}
        </MessageButton>
      );
    const scored = tallyMove(made).combos > 0 ? `Combo! ${points}` : points;
    const remark = summarizeRigging(made.steps);
    return riggedGemsIn(made.steps).length > 0 ? (
      <MessageWithRemark remark={remark} onRemark={() => setAsked(made)} {...onward}>
        {scored}
      </MessageWithRemark>
    ) : (
      <MessageButton {...onward}>{`${scored} ${remark}`}</MessageButton>
    );
  }

  function line(): ReactNode {
    if (!isQuiet || (introduction && !move)) return <GameMessage store={freePlay} />;
    if (FREE_PLAY.isOver(game))
      return (
        <MessageButton more="New game" onClick={restart}>
          {game.position.stuck ? STUCK : 'This game is over.'}
        </MessageButton>
      );
    const dealt = game.turns.at(-1)?.dealing ?? FAIR;
    const changed = dealingName(dealt) !== dealingName(dealing) && [dealt, dealing].some(isRigged);
    if (changed) return describeChange(dealing, game);
    if (move) return result(move);
    if (isRigged(dealing)) return `The dealer is ${SIDES[leaningOf(dealing)]}.`;
    return (
      <MessageButton more="Can it cheat?" onClick={() => goTo('story')}>
        {isBegun(game) ? 'A dealer picks each new gem.' : describeOpening(game)}
      </MessageButton>
    );
  }

  return (
    <>
      {line()}
      <SheetPresence>
        {asked && <RiggedGemsSheet move={asked} onClose={() => setAsked(undefined)} />}
      </SheetPresence>
    </>
  );
}
