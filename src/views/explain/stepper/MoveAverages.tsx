import { useCallback, type ReactNode } from 'react';
import { Histogram } from '../../../components/explain/Histogram';
import { Part, Terms } from '../../../components/explain/PanelParts';
import { Note } from '../../../components/ui/Layout';
import { isRigged } from '../../../core/dealers';
import { tallyMove, type Move } from '../../../core/game';
import { dealingName, signed } from '../../../core/words';
import { useAnswer } from '../../../platform/useAnswer';
import { expectedOf } from '../../../store/dealers/runCode';
import { run } from '../../../workers/run';

const SAMPLES = 1000;

const tenths = (points: number): number => Math.round(10 * points) / 10;

/** A move's points as three terms: what the swap usually makes, the rigging, and luck. */
export function PointsSplit({ move }: { readonly move: Move }): ReactNode {
  const answer = useAnswer(
    useCallback(
      () =>
        Promise.all([expectedOf(move), run('fairSamples', [move.before, move.action, SAMPLES])]),
      [move],
    ),
  );
  const rigged = isRigged(move.dealing);
  const title = rigged ? 'What the rigging was worth' : 'What luck was worth';
  if (!answer) {
    return (
      <Part title={title}>
        <Note>Dealing this move many times over…</Note>
      </Part>
    );
  }

  const [expected, outlook] = answer;
  if (!expected)
    return (
      <Part title={title}>
        <Note>This move cannot be dealt again: its dealer is not here as it was, or fails.</Note>
      </Part>
    );
  const { score } = tallyMove(move);
  // Rounded first, so that the terms on the screen add up.
  const [fair, dealt] = [tenths(expected.fair), tenths(expected.dealt)];
  const terms = [
    ['Fair average', String(fair)],
    ...(rigged ? [['Rigging', signed(dealt - fair)]] : []),
    ['Luck', signed(score - dealt)],
    ['Points', `= ${score}`],
  ];
  return (
    <Part title={title}>
      <Terms terms={terms} />
      <Note>
        {rigged
          ? `Dealt many times, this move averages ${dealt} with ${dealingName(move.dealing)}. Later moves are not counted.`
          : `Dealt many times, this move averages ${fair}. The dealer was fair, so the rest is luck.`}
      </Note>
      <Histogram
        label="The points of each fair deal"
        samples={outlook.map(({ points }) => points)}
        actual={score}
      />
    </Part>
  );
}
