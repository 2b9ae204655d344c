import { useCallback, type ReactNode } from 'react';
import { EvidenceChart } from '../../components/charts/EvidenceChart';
import { GemIcon } from '../../components/gems/GemIcon';
import { Button } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Card, Fold, Note, Problem } from '../../components/ui/Layout';
import type { WeighedGame, Source, DetailedGame } from '../../core/detector/weighedGame';
import { cellName } from '../../core/formats';
import type { Game } from '../../core/game';
import { percent } from '../../core/words';
import {
  describePeak,
  describeVerdict,
  UNDO_WARNING,
  FALSE_ALARM_NOTE,
  suspectName,
  unitOf,
  verdictName,
} from '../../core/words/verdicts';
import { useAnswer } from '../../platform/useAnswer';
import { requestVerdict } from '../../store/detector/addGames';
import { explainTurn } from '../../store/explain/chosenMove';

interface Props {
  readonly game: Game;
  readonly source: Source;
  /** Which game this is, and what can be done with it. */
  readonly about?: (weighed: DetailedGame) => ReactNode;
}

/** What the detector makes of one game, as it is now. */
export function VerdictCard({ game, source, about }: Props): ReactNode {
  const weighed = useAnswer(useCallback(() => requestVerdict(game, source), [game, source]));
  if (!weighed) return <Card title="The detector is weighing the gems…">{null}</Card>;
  return (
    <Card title={`The detector says: ${verdictName(weighed.verdict.rigged, [weighed])}`}>
      {about?.(weighed)}
      <GameVerdict weighed={weighed} />
    </Card>
  );
}

/** One game's verdict in plain words, and then such details as are at hand. */
export function GameVerdict({
  weighed,
}: {
  readonly weighed: WeighedGame | DetailedGame;
}): ReactNode {
  const { verdict, source, foreseen } = weighed;
  return (
    <>
      {describeVerdict(verdict, source).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {foreseen && <UndoWarning rigged={verdict.rigged} />}
      <Note>
        {describePeak(verdict, source)} {FALSE_ALARM_NOTE}
      </Note>
      {'suspicious' in weighed && (
        <div>
          <EvidenceChart {...weighed.verdict} unit={unitOf(source)} />
          <SuspiciousGems weighed={weighed} />
        </div>
      )}
    </>
  );
}

/** The warning that gems could be foreseen. It is an alarm only where it puts a verdict in doubt. */
export const UndoWarning = ({ rigged }: { readonly rigged: boolean }): ReactNode =>
  rigged ? <Problem>{UNDO_WARNING}</Problem> : <Note>{UNDO_WARNING}</Note>;

function SuspiciousGems({ weighed }: { readonly weighed: DetailedGame }): ReactNode {
  const items = weighed.suspicious.map(({ turn, cell, gem, gain, chance }): Item => {
    const { board, movesMade } = turn.before;
    const suspect = suspectName(weighed.verdict.stretches[0].likeliest);
    return {
      title: (
        <>
          <GemIcon gem={gem} /> in {cellName(board, cell)}, move {movesMade + 1}
        </>
      ),
      note: `It completed ${gain > 0 ? 'a run' : 'nothing'}. Its chance was ${percent(1 / board.colors)} from a fair dealer, and ${percent(chance)} from ${suspect}.`,
      end: (
        <Button
          aria-label={`Explain move ${movesMade + 1}`}
          onClick={() => explainTurn(turn, 'Back to the evidence')}
        >
          Explain
        </Button>
      ),
    };
  });
  return (
    items.length > 0 && (
      <Fold title="The most suspicious gems">
        <ItemList label="The most suspicious gems" items={items} />
      </Fold>
    )
  );
}
