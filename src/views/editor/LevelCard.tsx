import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SHAPE_FIELDS } from '../../components/board/grid';
import { RulesetSwitch } from '../../components/hud/RulesetSwitch';
import { Choice, optionsOf } from '../../components/ui/Choice';
import { Select, TextField } from '../../components/ui/Field';
import { Card, Fold, Note } from '../../components/ui/Layout';
import type { Draft } from '../../core/editor/draft';
import { underRuleset } from '../../core/editor/painting';
import { SCORINGS } from '../../core/engine';
import { DIRECTOR_NAMES, DIRECTORS, MAX_IDEA_LENGTH } from '../../core/levels';
import { editDraft } from '../../store/editor/levelSets';
import { playtestChoice } from '../../store/editor/playtests';
import styles from './Editor.module.css';

const DIRECTOR_OPTIONS = DIRECTOR_NAMES.map((value) => ({ value, label: DIRECTORS[value].title }));

/** The level's size, rules and words. */
export function LevelCard({ draft }: { readonly draft: Draft }): ReactNode {
  const { shape } = draft.painting;
  const { director } = useStore(playtestChoice);
  return (
    <Card title="Board">
      <RulesetSwitch
        ruleset={shape.ruleset}
        onChange={(ruleset) =>
          editDraft(({ painting }) => ({ painting: underRuleset(painting, ruleset) }))
        }
      />
      {!shape.ruleset && (
        <Note>
          Classic has only gems. Painted ones fall, and matches clear, before a game starts.
        </Note>
      )}
      <div className={styles.shape}>
        {SHAPE_FIELDS.map(({ name, label, counts }) => (
          <Select
            key={name}
            label={label}
            options={optionsOf(counts)}
            value={shape[name]}
            onChange={(count) =>
              editDraft(({ painting }) => ({
                painting: { ...painting, shape: { ...shape, [name]: count } },
              }))
            }
          />
        ))}
      </div>
      <Fold title="More settings">
        <TextField
          label="A line for the player"
          note="A set carries it, and a level’s own link does not."
          value={draft.idea ?? ''}
          maxLength={MAX_IDEA_LENGTH}
          onChange={({ target }) => editDraft(() => ({ idea: target.value }), 'idea')}
        />
        <Choice
          label="Scoring"
          options={optionsOf(SCORINGS)}
          value={draft.scoring}
          onChange={(scoring) => editDraft(() => ({ scoring }))}
        />
        <Choice
          label="Director"
          note="For the chart, “Play it” and the level’s own link. A director sees the limit, so one bot plays each limit in turn. A set is always dealt fairly."
          options={DIRECTOR_OPTIONS}
          value={director}
          onChange={(director) => playtestChoice.setState({ director })}
        />
      </Fold>
    </Card>
  );
}
