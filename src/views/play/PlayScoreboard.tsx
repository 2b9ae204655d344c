import { memo, Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { LuckOrRigging } from '../../components/hud/LuckOrRigging';
import { RulesetSwitch } from '../../components/hud/RulesetSwitch';
import { Scoreboard } from '../../components/hud/Scoreboard';
import { Badge } from '../../components/ui/Badge';
import { isRigged } from '../../core/dealers';
import type { RulesetName } from '../../core/engine';
import { exclusionOf, moveLimitOf, type Game } from '../../core/game';
import { pointsSeconds } from '../../core/playback';
import { EXCLUSIONS, gameName, leaningOf } from '../../core/words';
import { systemClock } from '../../platform/clock';
import { lazyPart } from '../../platform/lazyPart';
import { switchRuleset } from '../../store/freePlay/actions';
import type { GameStore } from '../../store/game';
import { finishedAt, gameHistory } from '../../store/history/history';
import { useComparison } from './useComparison';

const ComparisonSheet = lazyPart(() => import('./dealer/ComparisonSheet'));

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
  const { movesMade } = game.position;
  const left = moveLimitOf(game.setup) - movesMade;
  const longest = shown.tally.longestCascade;

  return (
    <Scoreboard
      {...{ score, countsAfter }}
      title={gameName(game.setup)}
      badge={<Standing store={store} />}
      choice={<RulesetSwitch ruleset={game.setup.rules.ruleset} onChange={onRuleset} />}
      stats={[
        left < Infinity
          ? { label: 'Moves left', value: left }
          : { label: 'Moves', value: movesMade },
        { label: 'Best combo', value: longest > 1 ? `×${longest}` : '–', minor: true },
      ]}
    >
      <RunningComparison game={shown} />
    </Scoreboard>
  );
}

/** Whether the game is rigged, and whether it still counts. Only a game that ends has a best score. */
function Standing({ store }: { readonly store: GameStore }): ReactNode {
  const game = useStore(store, (state) => state.game);
  const dealing = useStore(store, (state) => state.dealing);
  const judgedAt = useStore(gameHistory, (past) => finishedAt(past, game));
  const exclusion =
    moveLimitOf(game.setup) < Infinity && exclusionOf(game, judgedAt ?? systemClock.now());
  return (
    <>
      {(game.rigged || isRigged(dealing)) && <Badge tone={leaningOf(dealing)}>Rigged</Badge>}
      {exclusion && <span title={EXCLUSIONS[exclusion]}>No best score</span>}
    </>
  );
}

const RunningComparison = memo(function RunningComparison({
  game,
}: {
  readonly game: Game;
}): ReactNode {
  const comparison = useComparison(game);
  const [open, setOpen] = useState(false);
  return (
    <>
      <LuckOrRigging
        comparison={comparison}
        behind={comparison !== null && comparison.moves + comparison.skipped < game.turns.length}
        unseen={game.turns.length === 0}
        onClick={() => setOpen(true)}
      />
      <Suspense>
        {open && <ComparisonSheet {...{ game, comparison }} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
});
