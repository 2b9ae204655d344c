import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SHAPE_FIELDS } from '../../../components/board/grid';
import { Button } from '../../../components/ui/Button';
import { Choice, optionsOf } from '../../../components/ui/Choice';
import { TextField } from '../../../components/ui/Field';
import { Note, Stack } from '../../../components/ui/Layout';
import { SCORINGS } from '../../../core/engine';
import { MAX_SEED_LENGTH } from '../../../core/formats';
import type { Rules } from '../../../core/game';
import { freshSeed } from '../../../platform/freshSeed';
import { freePlay } from '../../../store/freePlay/freePlay';
import { startGame } from '../../../store/freePlay/actions';

export function RulesTab(): ReactNode {
  const { rules, seed, mode: current } = useStore(freePlay, ({ game }) => game.setup);
  // With other rules or another seed, it is no longer the daily game.
  const mode = current === 'daily' ? 'short' : current;
  const change = (changed: Partial<Rules>): void =>
    startGame({ seed, rules: { ...rules, ...changed }, mode });

  return (
    <>
      <Note>Each choice below starts a new game.</Note>
      {SHAPE_FIELDS.map(({ name, label, counts }) => (
        <Choice
          key={name}
          label={label}
          options={optionsOf(counts)}
          value={rules[name]}
          onChange={(count) => change({ [name]: count })}
        />
      ))}
      <Choice
        label="Scoring"
        options={optionsOf(SCORINGS)}
        value={rules.scoring}
        onChange={(scoring) => change({ scoring })}
        note={
          rules.scoring === 'flat'
            ? 'Every gem is worth 1.'
            : 'A gem is worth 1, then 2 in a combo’s second clear, 3 in its third, and so on.'
        }
      />
      <SeedForm
        key={seed}
        seed={seed}
        onStart={(typed) => startGame({ seed: typed, rules, mode })}
      />
    </>
  );
}

function SeedForm(props: {
  readonly seed: string;
  readonly onStart: (seed: string) => void;
}): ReactNode {
  const [text, setText] = useState(props.seed);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        props.onStart(text.trim() || freshSeed());
      }}
    >
      <Stack>
        <TextField
          label="Seed"
          value={text}
          maxLength={MAX_SEED_LENGTH}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit">Start with this seed</Button>
      </Stack>
    </form>
  );
}
