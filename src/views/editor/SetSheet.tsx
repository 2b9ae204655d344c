import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DraftList } from '../../components/editor/DraftList';
import { Button, IconButton } from '../../components/ui/Button';
import type { Option } from '../../components/ui/Choice';
import { Select, TextField } from '../../components/ui/Field';
import { FileButton } from '../../components/ui/FileButton';
import { Fold, Note, Problem, Row } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import { draftOf, levelAsDrafted } from '../../core/editor/draft';
import {
  addBlank,
  addSet,
  changeSet,
  duplicateDraft,
  moveDraft,
  newSet,
  openSet,
  playableSet,
  EDITOR_LIMITS,
  startFrom,
} from '../../core/editor/levelSets';
import type { LevelSets } from '../../core/editor/levelSets';
import { escapeControls } from '../../core/formats';
import { CAMPAIGNS, findLevel, levelId, MAX_NAME_LENGTH } from '../../core/levels';
import { SET_LIMITS } from '../../core/levels/file';
import { capitalized } from '../../core/words';
import { goTo } from '../../platform/navigation';
import { addressOfSet, openSetFile, saveSet, shareSet } from '../../store/editor/sharing';
import { deleteDraft, deleteSet, edit, edits, levelSets, undo } from '../../store/editor/levelSets';
import styles from './Editor.module.css';

const builtInOptions = (): Option<string>[] =>
  Object.entries(CAMPAIGNS).flatMap(([campaign, levels]) =>
    levels.map((level) => ({
      value: levelId(level) ?? '',
      label: `${capitalized(campaign)} ${level.number}: ${level.name}`,
    })),
  );

/** The open set's levels, its ways out, and the other sets. */
export function SetSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const state = useStore(levelSets);
  const canUndo = useStore(edits, ({ done }) => done.length > 0);
  const set = openSet(state);
  const levels = useMemo(() => set.drafts.map(levelAsDrafted), [set.drafts]);
  const [problem, setProblem] = useState<{ text: string; of: LevelSets }>();
  const openRow = useRef<HTMLLIElement>(null);
  useEffect(() => {
    openRow.current?.scrollIntoView({ block: 'center' });
  }, []);

  /** A notice would lie behind the sheet. */
  async function attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      setProblem({ text: (error as Error).message, of: levelSets.getState() });
    }
  }

  const open = (change: (before: LevelSets) => LevelSets): Promise<void> =>
    attempt(() => {
      edit(change);
      onClose();
    });

  function copyBuiltIn(id: string): void {
    const level = findLevel(id);
    if (level) open((before) => startFrom(before, draftOf(level)));
  }

  async function playThrough(): Promise<void> {
    const { path, params } = await addressOfSet(playableSet(set));
    goTo(path, params);
  }

  return (
    <Sheet title="Your levels" onClose={onClose}>
      {state.sets.length > 1 && (
        <Select
          label="Set"
          options={state.sets.map(({ name }, value) => ({ value, label: escapeControls(name) }))}
          value={state.setAt}
          onChange={(setAt) => levelSets.setState({ setAt, draftAt: 0 })}
        />
      )}
      <TextField
        label="Name of the set"
        value={set.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={({ target }) =>
          edit((before) => changeSet(before, { name: target.value }), 'set')
        }
      />
      <DraftList
        levels={levels}
        open={state.draftAt}
        openRow={openRow}
        onOpen={(draftAt) => {
          levelSets.setState({ draftAt });
          onClose();
        }}
        onMove={(from, to) => edit((before) => moveDraft(before, from, to))}
        onRemove={deleteDraft}
      />
      <Row fill>
        <Button icon="edit" onClick={() => open(addBlank)}>
          New level
        </Button>
        <Button onClick={() => open(duplicateDraft)}>Duplicate</Button>
        <IconButton icon="undo" label="Undo" variant="plain" disabled={!canUndo} onClick={undo} />
      </Row>
      <BuiltIn onCopy={copyBuiltIn} />
      <Row fill>
        <Button
          variant="primary"
          icon="share"
          onClick={() => attempt(() => shareSet(playableSet(set)))}
        >
          Share the set
        </Button>
        <Button icon="play" onClick={() => attempt(playThrough)}>
          Play the set
        </Button>
      </Row>
      <Fold title="Files and other sets">
        <Row fill>
          <Button icon="download" onClick={() => saveSet({ name: set.name.trim(), levels })}>
            Save as a file
          </Button>
          <FileButton onFiles={([file]) => attempt(() => openSetFile(file))}>
            Open a file
          </FileButton>
          <Button
            onClick={() => attempt(() => edit((before) => addSet(before, newSet('New set'))))}
          >
            New set
          </Button>
          <Button onClick={deleteSet}>Delete this set</Button>
        </Row>
        <Note>
          A set holds up to {SET_LIMITS.levels} levels. This browser keeps up to{' '}
          {EDITOR_LIMITS.sets} sets, with {EDITOR_LIMITS.levels} levels in all.
        </Note>
      </Fold>
      {problem?.of === state && (
        <div className={styles.refusal}>
          <Problem>{problem.text}</Problem>
        </div>
      )}
    </Sheet>
  );
}

/** Arrow keys change a closed list's value, so choosing alone copies nothing. */
function BuiltIn({ onCopy }: { readonly onCopy: (id: string) => void }): ReactNode {
  const options = builtInOptions();
  const [id, setId] = useState(options[0].value);
  return (
    <div className={styles.builtIn}>
      <Select label="Start from a built-in level" options={options} value={id} onChange={setId} />
      <Button onClick={() => onCopy(id)}>Copy it</Button>
    </div>
  );
}
