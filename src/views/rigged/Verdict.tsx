import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { EvidenceChart } from '../../components/charts/EvidenceChart';
import { GemIcon } from '../../components/gems/GemIcon';
import { Button } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Card, Fold, Note, Problem, Row } from '../../components/ui/Layout';
import { judgePool } from '../../core/detector/pool';
import { areTooFew } from '../../core/detector/verdict';
import { onePerSeed } from '../../core/detector/weighedGame';
import type { DetailedGame, Source, WeighedGame } from '../../core/detector/weighedGame';
import { cellName, escapeControls } from '../../core/formats';
import type { Game } from '../../core/game';
import { percent, plural } from '../../core/words';
import { describeEvidence, describePool } from '../../core/words/verdicts';
import { describeVerdict, suspectName, UNDO_WARNING } from '../../core/words/verdicts';
import { unitOf, verdictName } from '../../core/words/verdicts';
import { useAnswer } from '../../platform/useAnswer';
import { requestFileVerdicts, requestVerdict } from '../../store/detector/addGames';
import { explainTurn } from '../../store/explain/chosenMove';

interface WeighingProps<T> {
  /** Memoized. */
  readonly weigh: () => Promise<T>;
  readonly children: (weighed: T) => ReactNode;
}

/** Stands in for a verdict while the detector works, and offers another try if it fails. */
export function Weighing<T>(props: WeighingProps<T>): ReactNode {
  const [tries, setTries] = useState(0);
  return <OneTry key={tries} {...props} onRetry={() => setTries(tries + 1)} />;
}

function OneTry<T>(props: WeighingProps<T> & { readonly onRetry: () => void }): ReactNode {
  const { weigh, children, onRetry } = props;
  const answer = useAnswer(useCallback(() => weigh().catch((error: Error) => error), [weigh]));
  if (answer === undefined)
    return (
      <Card title="The detector is weighing the gems…">
        <progress aria-label="Weighing the gems" />
      </Card>
    );
  if (!(answer instanceof Error)) return children(answer);
  return (
    <Card title="No verdict yet">
      <Problem>{answer.message}</Problem>
      <Row>
        <Button onClick={onRetry}>Try again</Button>
      </Row>
    </Card>
  );
}

/** The verdict on one of our games, as it is now. */
export function VerdictCard(props: { readonly game: Game; readonly source: Source }): ReactNode {
  const { game, source } = props;
  const weigh = useCallback(() => requestVerdict(game, source), [game, source]);
  return <Weighing weigh={weigh}>{(weighed) => <Verdict games={[weighed]} />}</Weighing>;
}

/** The verdict on a log in which each recording is a game. */
export function LogVerdict({
  log,
  about,
}: { readonly log: string } & Pick<Props, 'about'>): ReactNode {
  const weigh = useCallback(
    async () => onePerSeed((await requestFileVerdicts(log, 'Recording')).games),
    [log],
  );
  return (
    <Weighing weigh={weigh}>
      {({ kept, leftOut }) => (
        <Verdict games={kept} about={about}>
          {leftOut.length > 0 && (
            <p>
              <b>{plural(leftOut.length, 'recording')} left out.</b> Recordings that start on the
              same board may repeat the same gems, so only the longest counts. Record another level
              instead.
            </p>
          )}
        </Verdict>
      )}
    </Weighing>
  );
}

interface Props {
  readonly games: readonly (WeighedGame | DetailedGame)[];
  /** Which game this is. */
  readonly about?: string;
  readonly children?: ReactNode;
}

/** The verdict on a game, or on several together, as a card. */
export function Verdict({ games, about, children }: Props): ReactNode {
  const pool = useMemo(
    () => (games.length === 1 ? undefined : judgePool(games.map(({ verdict }) => verdict))),
    [games],
  );
  const { rigged } = pool ?? games[0].verdict;
  const subject = pool ? `${games.length} games together` : 'The detector says';
  return (
    <Card title={<span aria-live="polite">{`${subject}: ${verdictName(rigged, games)}`}</span>}>
      {about && <Note>{escapeControls(about)}</Note>}
      {pool ? (
        <Reasons paragraphs={describePool(pool, games)} verdict={pool} games={games} />
      ) : (
        <GameReasons game={games[0]} />
      )}
      {children}
    </Card>
  );
}

/** One game's verdict in plain words, and then such details as are at hand. */
export function GameReasons({ game }: { readonly game: WeighedGame | DetailedGame }): ReactNode {
  const { verdict } = game;
  return (
    <>
      <Reasons
        paragraphs={describeVerdict(game)}
        findings={verdict.stretches.length || 1}
        verdict={verdict}
        games={[game]}
      />
      {'suspicious' in game && (verdict.rigged || !areTooFew([verdict])) && (
        <div>
          <EvidenceChart {...game.verdict} unit={unitOf(game)} />
          <SuspiciousGems game={game} />
        </div>
      )}
    </>
  );
}

interface ReasonsProps {
  readonly paragraphs: readonly string[];
  /** How many of the first paragraphs say what was found. The rest say what limits it. */
  readonly findings?: number;
  readonly verdict: { readonly rigged: boolean; readonly evidence: number; readonly gems: number };
  readonly games: readonly WeighedGame[];
}

function Reasons({ paragraphs, findings = 1, verdict, games }: ReasonsProps): ReactNode {
  // The warning is an alarm only where it puts an accusation in doubt.
  const Warning = verdict.rigged ? Problem : Note;
  const hasVerdict = verdict.rigged || !areTooFew(games.map((game) => game.verdict));
  return (
    <>
      {paragraphs.slice(0, findings).map((paragraph) => {
        const [lead, ...grounds] = paragraph.split(/(?<=\.) /);
        return (
          <p key={paragraph}>
            {verdict.rigged ? <b>{lead}</b> : lead} {grounds.join(' ')}
          </p>
        );
      })}
      {hasVerdict && <p>{describeEvidence(verdict)}</p>}
      {paragraphs.slice(findings).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {games.some(({ foreseen }) => foreseen) && <Warning>{UNDO_WARNING}</Warning>}
    </>
  );
}

function SuspiciousGems({ game }: { readonly game: DetailedGame }): ReactNode {
  const items = game.suspicious.map(({ turn, cell, gem, gain, chance }): Item => {
    const { board, movesMade } = turn.before;
    const suspect = suspectName(game.verdict.stretches[0].likeliest);
    return {
      title: (
        <>
          <GemIcon gem={gem} /> in {cellName(board, cell)}, move {movesMade + 1}
        </>
      ),
      note: `It made ${gain > 0 ? 'a' : 'no'} match. Its chance was ${percent(1 / board.colors)} from a fair dealer, and ${percent(chance)} from ${suspect}.`,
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
