import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BadAddress } from '../../components/shell/ErrorScreen';
import { draftOf, faultOf, levelAsDrafted } from '../../core/editor/draft';
import { openDraft, startFrom } from '../../core/editor/levelSets';
import { InputError, oneOf, orRefusal, readField, type Address } from '../../core/formats';
import { parseLevel } from '../../core/levels';
import { goTo, replaceAddress } from '../../platform/navigation';
import { notifyProblem } from '../../platform/notices';
import { edit, levelSets } from '../../store/editor/levelSets';
import { DIRECTOR_CHOICES, type DirectorChoice } from '../../store/levels/format';
import { LevelAttempts } from '../levels/LevelAttempts';
import { Editor } from './Editor';

const HERE = { page: 'editor' };

export default function EditorView({ params }: Pick<Address, 'params'>): ReactNode {
  const source = useMemo(() => orRefusal(() => parseLevel(params)), [params]);
  const choice = orRefusal(() => readField(params, 'director', oneOf(DIRECTOR_CHOICES)));

  // A link's level is copied once, so that a reload finds it as it was edited.
  useEffect(() => {
    if (!source || source instanceof InputError) return;
    const refusal = orRefusal(() => edit((before) => startFrom(before, draftOf(source))));
    if (refusal) notifyProblem(refusal);
    replaceAddress('levels', HERE);
  }, [source]);

  if (source instanceof InputError) return <BadAddress reason={source.message} path="levels" />;
  if (source) return null;
  if (choice instanceof InputError) return <BadAddress reason={choice.message} path="levels" />;
  return params.play ? <TryOut choice={choice} /> : <Editor />;
}

/** The open level, played by its maker. */
function TryOut({ choice }: { readonly choice?: DirectorChoice }): ReactNode {
  const level = levelAsDrafted(useStore(levelSets, openDraft));
  if (faultOf(level).problem) return <Editor />;
  const back = { label: 'Editor', run: () => goTo('levels', HERE) };
  return <LevelAttempts request={{ level, choice }} route={{ back }} />;
}
