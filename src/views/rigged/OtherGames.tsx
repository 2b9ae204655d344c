import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../components/ui/Button';
import { Select, TextArea } from '../../components/ui/Field';
import { FileButton } from '../../components/ui/FileButton';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Command, Fold, Note, Problem, Row, Stack } from '../../components/ui/Layout';
import { Sheet, SheetPresence } from '../../components/ui/Sheet';
import { LOG_LIMITS } from '../../core/detector/log';
import type { DetailedGame, WeighedGame } from '../../core/detector/weighedGame';
import { LIMITS, range } from '../../core/engine';
import { escapeControls } from '../../core/formats';
import { capitalized, plural } from '../../core/words';
import { unitOf, verdictName } from '../../core/words/verdicts';
import { offerReload } from '../../platform/notices';
import { addStatus, EMPTY_ADD_STATUS, poolFiles, poolPasted } from '../../store/detector/addGames';
import { poolPastGames, poolWeighed, refreshPool } from '../../store/detector/addGames';
import { POOL_LIMITS } from '../../store/detector/format';
import { detailsOf, detectorPool, isSameGame, removeFromPool } from '../../store/detector/pool';
import { gameHistory } from '../../store/history/history';
import { GameReasons, Verdict } from './Verdict';

interface Props {
  /** The game whose verdict is already on the page. */
  readonly shown?: DetailedGame;
}

/** The pool and the ways into it, which stay folded until it has a game besides the one on show. */
export function OtherGames({ shown }: Props): ReactNode {
  const pooled = useStore(detectorPool, ({ cases }) => cases);
  const games = useMemo(() => pooled.map(detailsOf), [pooled]);
  useEffect(() => {
    refreshPool().catch((error: Error) => offerReload(error.message));
    return () => addStatus.setState(EMPTY_ADD_STATUS);
  }, []);

  const hasOthers = pooled.some((game) => !shown || !isSameGame(game, shown));
  return (
    <>
      <Fold title="Weigh more games, or a file" open={hasOthers || undefined}>
        <AddGames shown={shown} pooled={pooled} />
      </Fold>
      {hasOthers && (
        <Verdict games={games} about={games.length === 1 ? games[0].name : undefined}>
          <EachGame games={pooled} />
        </Verdict>
      )}
    </>
  );
}

const titleOf = (game: WeighedGame): string =>
  capitalized(verdictName(game.verdict.rigged, [game]));

/** Each pooled game with its own verdict, the strongest evidence first. */
function EachGame({ games }: { readonly games: readonly WeighedGame[] }): ReactNode {
  const [opened, setOpened] = useState<WeighedGame>();
  const items = games
    .toSorted((a, b) => b.verdict.evidence - a.verdict.evidence)
    .map((game): Item => {
      const name = escapeControls(game.name);
      return {
        title: name,
        note: `${titleOf(game)}, ${plural(game.verdict.moves, unitOf(game))}`,
        end: (
          <>
            <Button aria-label={`Look at ${name}`} onClick={() => setOpened(game)}>
              Look
            </Button>
            <IconButton
              icon="close"
              label={`Remove ${name}`}
              onClick={() => removeFromPool([game])}
            />
          </>
        ),
      };
    });
  return (
    <>
      {games.length > 1 && (
        <Fold title="Each game by itself">
          <ItemList label="The games" items={items} />
        </Fold>
      )}
      <Row>
        <Button onClick={() => removeFromPool(games)}>
          {games.length > 1 ? 'Remove them all' : 'Remove it'}
        </Button>
      </Row>
      <SheetPresence>
        {opened && (
          <Sheet title={titleOf(opened)} onClose={() => setOpened(undefined)}>
            <Stack>
              <Note>{escapeControls(opened.name)}</Note>
              <GameReasons game={detailsOf(opened)} />
            </Stack>
          </Sheet>
        )}
      </SheetPresence>
    </>
  );
}

const COLORS = [
  { value: 0, label: 'Those seen in each game' },
  ...range(LIMITS.colors.max + 1)
    .slice(LIMITS.colors.min)
    .map((value) => ({ value, label: `${value}, numbered 0 to ${value - 1}` })),
];

const EXAMPLES = {
  refills: 'before,after\n00..2/12345/23451/34512/45123,00142/12345/23451/34512/45123',
  moves: 'board,swap\n00102/12345/23451/34512/451?_,c1-d1\n42312/12345/23451/34512/451?_,',
};

const MESSAGES_SHOWN = 3;

function AddGames(props: Props & { readonly pooled: readonly WeighedGame[] }): ReactNode {
  const { shown, pooled } = props;
  const [pasted, setPasted] = useState('');
  const [colors, setColors] = useState<number>();
  const { progress, problems, warnings } = useStore(addStatus);
  const hasHistory = useStore(gameHistory, ({ games }) => games.some(({ moves }) => moves > 0));
  const twin = pooled.find(({ seed }) => seed === shown?.seed);
  const messages = [...problems, ...warnings].map((text, i) => {
    const Message = i < problems.length ? Problem : Note;
    return <Message key={i}>{escapeControls(text)}</Message>;
  });
  return (
    <>
      <Note>A mild bias hides in one game, and shows in many together.</Note>
      <Row>
        <FileButton multiple onFiles={(files) => void poolFiles(files, colors)}>
          Open replays or logs
        </FileButton>
        {shown &&
          (twin && isSameGame(twin, shown) ? (
            <Button onClick={() => removeFromPool([twin])}>Take this game out</Button>
          ) : (
            <Button disabled={!!progress} onClick={() => void poolWeighed(shown)}>
              {twin ? 'Use this try instead' : 'Add this game'}
            </Button>
          ))}
        {hasHistory && <Button onClick={() => void poolPastGames()}>Add my past games</Button>}
      </Row>
      {progress && (
        <progress
          aria-label="Weighing the games"
          value={progress[0] || undefined}
          max={progress[1]}
        />
      )}
      <div role="status">
        <Stack>{messages.slice(0, MESSAGES_SHOWN)}</Stack>
      </div>
      <div>
        {messages.length > MESSAGES_SHOWN && (
          <Fold title={`And ${messages.length - MESSAGES_SHOWN} more`}>
            {messages.slice(MESSAGES_SHOWN)}
          </Fold>
        )}
        <Fold title="Paste a replay or a log">
          <TextArea
            label="A replay, a link to one, or a log"
            rows={3}
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
          <Button onClick={() => void poolPasted(pasted, colors)}>Open it</Button>
        </Fold>
        <Fold title="How to log another game">
          <Note>A log is a CSV file. Each row is a board at rest, and the swap made on it:</Note>
          <Command>{EXAMPLES.moves}</Command>
          <Note>Or each row is a board with its holes, and the same board filled:</Note>
          <Command>{EXAMPLES.refills}</Command>
          <Note>
            A digit is a color, ? is any other piece, and _ is a gap. A column called game tells
            games apart. The limits are {LOG_LIMITS.bytes / 1e6} MB and {POOL_LIMITS.games} games.
          </Note>
          <Select
            label="A fair dealer’s colors"
            note="For the logs that you open from now on."
            options={COLORS}
            value={colors ?? 0}
            onChange={(value) => setColors(value || undefined)}
          />
        </Fold>
      </div>
    </>
  );
}
