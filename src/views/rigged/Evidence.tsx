import { useCallback, type ReactNode } from 'react';
import { EvidenceChart, oddsName } from '../../components/charts/EvidenceChart';
import { GemIcon } from '../../components/gems/GemIcon';
import { Button } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Card, Note, Problem, Section } from '../../components/ui/Layout';
import { THRESHOLD, type Detection } from '../../core/detector/detector';
import { cellName } from '../../core/formats';
import type { Game } from '../../core/game';
import { dealingName, percent, plural } from '../../core/words';
import { useAnswer } from '../../platform/useAnswer';
import { explainTurn } from '../../store/explain/chosenMove';
import { askLab } from '../../workers/start';

const suspectName = ({ dealing, softened }: Detection['likeliest']): string =>
  softened ? 'Cruel, or a softened Stingy' : dealingName(dealing);

/** What the detector makes of some games. */
export function Evidence({ games }: { readonly games: readonly Game[] }): ReactNode {
  const detection = useAnswer(useCallback(() => askLab((worker) => worker.detect(games)), [games]));
  if (!detection) return <Card title="The detector is weighing the gems…">{null}</Card>;

  const { rigged, evidence, trail, gems, likeliest, suspicious } = detection;
  const items = suspicious.map(({ game, turn, cell, gem, gain, chance }): Item => {
    const { turns, start } = games[game];
    const move = turns[turn].before.movesMade + 1;
    return {
      title: (
        <>
          <GemIcon gem={gem} /> in {cellName(start, cell)}, move {move}
          {games.length > 1 && ` of game ${game + 1}`}
        </>
      ),
      note: `It ${gain > 0 ? 'completed a run' : 'completed nothing'}. Its chance was ${percent(chance)} from that dealer, and ${percent(1 / start.colors)} from a fair one.`,
      end: (
        <Button
          aria-label={`Explain move ${move}`}
          onClick={() => explainTurn(turns[turn], 'Back to the evidence')}
        >
          Explain
        </Button>
      ),
    };
  });

  return (
    <Card title={`The detector says: ${rigged ? 'rigged' : 'no evidence'}`}>
      {rigged ? (
        <p>
          The evidence passed 100 to 1 at move {trail.findIndex((each) => each >= THRESHOLD) + 1},
          and peaked at {oddsName(evidence)}. A fair dealer gets that far in at most 1% of games.
          The likeliest dealer is <b>{suspectName(likeliest)}</b>.
        </p>
      ) : (
        <p>
          Over {plural(gems, 'gem')}, the evidence for rigging{' '}
          {evidence < 0.05
            ? 'never rose above even odds'
            : `peaked at ${oddsName(evidence)}, short of 100 to 1`}
          . <b>That does not mean “fair”.</b> A strong bias would probably have shown, but a mild
          one can hide for many games, and so can a trick that the detector does not know.
        </p>
      )}
      {games.some(({ foreseen }) => foreseen) && (
        <Problem>
          Undo or a retry let the player foresee gems. That can make a fair dealer look rigged.
        </Problem>
      )}
      <EvidenceChart trail={trail} />
      {items.length > 0 && (
        <Section title="The most suspicious gems">
          {!rigged && (
            <Note>
              The closest suspect is {suspectName(likeliest)}. Even a fair game has a few gems like
              these.
            </Note>
          )}
          <ItemList label="The most suspicious gems" items={items} />
        </Section>
      )}
    </Card>
  );
}
