import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { RulesetSwitch } from '../../components/hud/RulesetSwitch';
import { Scoreboard } from '../../components/hud/Scoreboard';
import { Badge } from '../../components/ui/Badge';
import { isRigged } from '../../core/dealers';
import type { RulesetName } from '../../core/engine';
import { moveLimitOf, type Game } from '../../core/game';
import { pointsSeconds } from '../../core/playback';
import { describeChallenge, EXCLUSIONS, figure, gameName, leaningOf } from '../../core/words';
import { switchRuleset } from '../../store/freePlay/actions';
import type { GameStore } from '../../store/game';
import { whyNoBest } from '../../store/history/history';
import { FairAverage } from '../game/FairAverage';

interface Props {
  readonly store: GameStore;
  readonly onRuleset?: (ruleset: RulesetName) => void;
}

export function PlayScoreboard({ store, onRuleset = switchRuleset }: Props): ReactNode {
  const score = useStore(store, ({ frame }) => frame.score);
  const countsAfter = useStore(store, ({ status, frame }) =>
    status === 'playing' ? pointsSeconds(frame) : undefined,
  );
  const game = useStore(store, (state) => state.game);
  const shown = useStore(store, (state) => state.shown);
  const dealing = useStore(store, (state) => state.dealing);
  const { movesMade } = game.position;
  const left = moveLimitOf(game.setup) - movesMade;
  const longest = shown.tally.longestCascade;
  const isChasing = shown.tally.score <= (shown.setup.beat ?? -1);

  return (
    <Scoreboard
      {...{ score, countsAfter }}
      badge={(game.rigged || isRigged(dealing)) && <Badge tone={leaningOf(dealing)}>Rigged</Badge>}
      choice={<RulesetSwitch ruleset={game.setup.rules.ruleset} onChange={onRuleset} />}
      stats={[
        left < Infinity
          ? { label: 'Moves left', value: left }
          : { label: 'Moves', value: movesMade },
        { label: 'Best combo', value: longest > 1 ? `×${longest}` : '–', minor: true },
      ]}
      note={
        shown.rigged && !isChasing ? (
          <FairAverage shown={shown} game={game} />
        ) : (
          <GameTitle game={shown} />
        )
      }
    />
  );
}

/** Which game this is, and whether it still counts. A plain endless game has neither to say. */
function GameTitle({ game }: { readonly game: Game }): ReactNode {
  const { setup, tally } = game;
  const ends = moveLimitOf(setup) < Infinity;
  const exclusion = useMemo(() => ends && whyNoBest(game), [ends, game]);
  if (setup.beat !== undefined)
    return (
      <b>
        {tally.score > setup.beat
          ? describeChallenge(tally.score, setup.beat)
          : `Score to beat: ${figure(setup.beat)}`}
      </b>
    );
  return (
    ends && (
      <span>
        <b>{gameName(setup)}</b>
        {exclusion && ' · '}
        {exclusion && <span title={EXCLUSIONS[exclusion]}>No best score</span>}
      </span>
    )
  );
}
