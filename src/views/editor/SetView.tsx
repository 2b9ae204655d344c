import { useCallback, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { LevelButton } from '../../components/editor/LevelButton';
import { BadAddress } from '../../components/shell/ErrorScreen';
import { Button } from '../../components/ui/Button';
import { Page, Row } from '../../components/ui/Layout';
import { decodeSet, type LevelSet } from '../../core/editor/setFile';
import { findSet, keepSet, openSet } from '../../core/editor/levelSets';
import {
  escapeControls,
  InputError,
  orRefusal,
  quoted,
  readField,
  wholeNumber,
} from '../../core/formats';
import type { Address } from '../../core/formats';
import { starsOf } from '../../core/levels';
import { plural } from '../../core/words';
import { goTo } from '../../platform/navigation';
import { notify, notifyProblem } from '../../platform/notices';
import { useAnswer } from '../../platform/useAnswer';
import { keepStars, setStars, starsWonAt } from '../../store/editor/setStars';
import { edit, levelSets } from '../../store/editor/levelSets';
import { keyOf, progress, tidyAttempts } from '../../store/levels/progress';
import { LevelAttempts } from '../levels/LevelAttempts';
import styles from './SetView.module.css';

/** Why a link has no set is an answer too. */
const readSet = (encoded: string): Promise<LevelSet | InputError> =>
  decodeSet(encoded).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });

/** A set that came in a link. Nothing of it is kept but its stars, until a copy is asked for. */
export default function SetView({ params }: Pick<Address, 'params'>): ReactNode {
  const { set: encoded = '' } = params;
  const set = useAnswer(useCallback(() => readSet(encoded), [encoded]));
  if (!set) return null;
  if (set instanceof InputError) return <BadAddress reason={set.message} path="levels" />;

  const at = orRefusal(() =>
    readField(params, 'at', wholeNumber({ min: 1, max: set.levels.length })),
  );
  if (at instanceof InputError) return <BadAddress reason={at.message} path="levels" />;

  /** Counted from 1, and without a number the set's own page. */
  function open(number?: number): void {
    tidyAttempts();
    goTo('levels', { page: 'set', at: number?.toString(), set: encoded });
  }
  return at ? (
    <SetPlay key={`${at} ${encoded}`} {...{ set, at, open }} />
  ) : (
    <SetPage {...{ set, open }} />
  );
}

interface Props {
  readonly set: LevelSet;
  readonly open: (number?: number) => void;
}

function SetPlay({ set: { levels }, at, open }: Props & { readonly at: number }): ReactNode {
  const level = levels[at - 1];
  useEffect(
    () =>
      progress.subscribe(({ attempts }) => {
        const attempt = attempts.find(({ key }) => key === keyOf({ level }));
        if (attempt) keepStars(level, starsOf(level, attempt.game));
      }),
    [level],
  );
  const back = { label: 'The set', run: () => open() };
  const next =
    at < levels.length
      ? { label: 'Next level', level: levels[at], run: () => open(at + 1) }
      : undefined;
  return <LevelAttempts request={{ level, choice: 'honest' }} route={{ back, next }} />;
}

function SetPage({ set, open }: Props): ReactNode {
  const won = useStore(setStars);
  const stops = set.levels.map((level) => ({ level, stars: starsWonAt(won, level) }));
  const next = stops.findIndex(({ stars }) => stars === 0);
  const isKept = findSet(levelSets.getState(), set) >= 0;
  const count = plural(stops.length, 'level');

  function keepCopy(): void {
    const refusal = orRefusal(() => edit((before) => keepSet(before, set)));
    if (refusal) return notifyProblem(refusal);
    goTo('levels', { page: 'editor' });
    if (!isKept)
      notify({ text: `${quoted(openSet(levelSets.getState()).name)} is now among your sets.` });
  }

  return (
    <Page
      title={escapeControls(set.name) || 'A set of levels'}
      lead={
        next < 0 ? `You have won the whole set of ${count}.` : `A set of ${count}, dealt fairly.`
      }
    >
      <Row>
        <Button variant="primary" icon="play" onClick={() => open(Math.max(0, next) + 1)}>
          {next < 0 ? 'Play again' : `Play level ${next + 1}`}
        </Button>
        <Button icon="edit" onClick={keepCopy}>
          {isKept ? 'Open in the editor' : 'Keep a copy'}
        </Button>
      </Row>
      <ol className={styles.levels} aria-label="Levels of the set">
        {stops.map((stop, i) => (
          <li key={i}>
            <LevelButton
              {...stop}
              number={i + 1}
              isCurrent={i === next}
              onClick={() => open(i + 1)}
            />
          </li>
        ))}
      </ol>
    </Page>
  );
}
