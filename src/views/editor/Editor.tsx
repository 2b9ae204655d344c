import { Suspense, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BoardNotes } from '../../components/editor/BoardNotes';
import { EditorLayout } from '../../components/editor/EditorLayout';
import { GoalPicker } from '../../components/editor/GoalPicker';
import { WinChance } from '../../components/editor/WinChance';
import { PaintBoard } from '../../components/paint/PaintBoard';
import { layoutBrushesFor, Palette } from '../../components/paint/Palette';
import { Button, IconButton } from '../../components/ui/Button';
import { Card } from '../../components/ui/Layout';
import { SheetPresence } from '../../components/ui/Sheet';
import { BOT_NAMES, BOTS } from '../../core/bots';
import { faultOf, levelAsDrafted, mirrored, paintDraft } from '../../core/editor/draft';
import { paintedBoard } from '../../core/editor/painting';
import { openDraft } from '../../core/editor/levelSets';
import type { Cell } from '../../core/engine';
import { shortcutOf } from '../../core/formats';
import {
  DIRECTORS,
  makeLevelFields,
  MAX_LEVEL_MOVES,
  MAX_NAME_LENGTH,
  UNNAMED,
} from '../../core/levels';
import { rateAt, wantsObstacles } from '../../core/tuning';
import { copyAddress } from '../../platform/clipboard';
import { isWithin, useAnyKeyDown } from '../../platform/keyboard';
import { lazyPart } from '../../platform/lazyPart';
import { goTo } from '../../platform/navigation';
import { editDraft, edits, levelSets, redo, tools, undo } from '../../store/editor/levelSets';
import { playtestChoice } from '../../store/editor/playtests';
import { dropAttempt, keyOf } from '../../store/levels/progress';
import styles from './Editor.module.css';
import { LevelCard } from './LevelCard';
import { SetSheet } from './SetSheet';
import { useFindings } from './useFindings';

/** It brings the plotting library with it. */
const TuningCard = lazyPart(() => import('./TuningCard'));

/** With fewer, the rings would jump about, and “never” would be rash. */
const ENOUGH_GAMES = 16;

export function Editor(): ReactNode {
  const draft = useStore(levelSets, openDraft);
  const { done, undone } = useStore(edits);
  const { bot, director } = useStore(playtestChoice);
  const { brush: chosenBrush, mirror, rings } = useStore(tools);
  const [showsSet, setShowsSet] = useState(false);
  const gesture = useRef<symbol>(undefined);
  useUndoKeys();

  const { painting } = draft;
  const board = useMemo(() => paintedBoard(painting), [painting]);
  const level = useMemo(() => levelAsDrafted(draft), [draft]);
  const { problem, faultyCell } = useMemo(() => faultOf(level), [level]);
  const findings = useFindings(level, !problem);
  const bottlenecks =
    findings.bottlenecks && findings.bottlenecks.games >= ENOUGH_GAMES
      ? findings.bottlenecks
      : undefined;
  const showsRings = rings ?? wantsObstacles(level);

  const rigging = director === 'honest' ? undefined : director;
  const brushes = layoutBrushesFor(board);
  const brush = chosenBrush in brushes ? chosenBrush : 'red';

  function stroke(cells: readonly Cell[], goesOn: boolean): void {
    if (!goesOn) gesture.current = Symbol('stroke');
    editDraft(
      (latest) => paintDraft(latest, mirror ? mirrored(latest, cells) : cells, brushes[brush]),
      gesture.current,
    );
  }

  function play(): void {
    dropAttempt(keyOf({ level }));
    goTo('levels', { page: 'editor', play: 'yes', director: rigging });
  }

  function share(): void {
    const params = { ...makeLevelFields(level), director: rigging };
    copyAddress({ path: 'levels', params }, 'Link to the level copied.');
  }

  return (
    <>
      <h1 className="visually-hidden">Level editor</h1>
      <EditorLayout
        bar={
          <>
            <IconButton
              icon="menu"
              label="Your levels"
              variant="plain"
              onClick={() => setShowsSet(true)}
            />
            <input
              className={styles.name}
              aria-label="Name"
              placeholder={UNNAMED}
              value={draft.name}
              maxLength={MAX_NAME_LENGTH}
              autoComplete="off"
              spellCheck={false}
              onChange={({ target }) => editDraft(() => ({ name: target.value }), 'name')}
            />
            <IconButton icon="undo" label="Undo" disabled={done.length === 0} onClick={undo} />
            <IconButton icon="redo" label="Redo" disabled={undone.length === 0} onClick={redo} />
            <Button aria-pressed={mirror} onClick={() => tools.setState({ mirror: !mirror })}>
              Mirror
            </Button>
            <IconButton
              icon="share"
              label="Share this level"
              disabled={problem !== undefined}
              onClick={share}
            />
          </>
        }
        board={
          <PaintBoard board={board} onPaint={stroke}>
            <BoardNotes
              size={board}
              mirror={mirror}
              isBlank={!level.board}
              fault={faultyCell}
              late={showsRings ? bottlenecks?.cells : []}
            />
          </PaintBoard>
        }
        brushes={
          <Palette
            brushes={brushes}
            brush={brush}
            onChange={(brush) => tools.setState({ brush })}
          />
        }
        winChance={
          <WinChance
            bot={BOTS[bot].title}
            director={rigging && DIRECTORS[rigging].title}
            problem={problem}
            rate={rateAt(findings.curves[BOT_NAMES.indexOf(bot)], level.moveLimit)}
            isNeverWon={bottlenecks?.won === 0 && bottlenecks.limit === MAX_LEVEL_MOVES}
            limit={level.moveLimit}
            onLimit={(moveLimit) => editDraft(() => ({ moveLimit }), 'moves')}
            onPlay={play}
          />
        }
      >
        <Card title="Goal">
          <GoalPicker
            board={board}
            goal={draft.goal}
            onChange={(goal, typedIn) => editDraft(() => ({ goal }), typedIn)}
          />
        </Card>
        <Suspense>
          <TuningCard {...{ level, findings, showsRings }} canStart={!problem} />
        </Suspense>
        <LevelCard draft={draft} />
      </EditorLayout>
      <SheetPresence>{showsSet && <SetSheet onClose={() => setShowsSet(false)} />}</SheetPresence>
    </>
  );
}

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. A text field keeps its own undo. */
function useUndoKeys(): void {
  useAnyKeyDown((event) => {
    const key = shortcutOf(event);
    const isTyping = isWithin(event, 'input:not([type])');
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || !/^[zy]$/.test(key))
      return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)();
  });
}
