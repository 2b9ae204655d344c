import { useCallback, type ReactNode } from 'react';
import { Card } from '../../components/ui/Layout';
import type { Source, TracedCase } from '../../core/detector/cases';
import type { Game } from '../../core/game';
import { verdictName } from '../../core/words/verdicts';
import { useAnswer } from '../../platform/useAnswer';
import { weighGame } from '../../store/detector/intake';
import { GameVerdict } from './GameVerdict';

interface Props {
  readonly game: Game;
  readonly source: Source;
  /** Which game this is, and what can be done with it. */
  readonly about?: (weighed: TracedCase) => ReactNode;
}

/** What the detector makes of one game, as it is now. */
export function Evidence({ game, source, about }: Props): ReactNode {
  const weighed = useAnswer(useCallback(() => weighGame(game, source), [game, source]));
  if (!weighed) return <Card title="The detector is weighing the gems…">{null}</Card>;
  return (
    <Card title={`The detector says: ${verdictName(weighed.verdict.rigged, [weighed])}`}>
      {about?.(weighed)}
      <GameVerdict weighed={weighed} />
    </Card>
  );
}
