import { lazy, useEffect, type ReactNode } from 'react';
import { BadAddress } from '../../components/shell/ErrorScreen';
import {
  InputError,
  oneOf,
  orRefusal,
  parseScoreToBeat,
  parseDealing,
  parseSetup,
  readField,
} from '../../core/formats';
import type { Address } from '../../core/formats';
import { parseLevel } from '../../core/levels';
import { replaceAddress } from '../../platform/navigation';
import { dismiss, notify, problemNotice } from '../../platform/notices';
import { DIRECTOR_CHOICES } from '../../store/levels/format';
import { keyOf, type LevelRequest } from '../../store/levels/progress';
import { LevelAttempts } from './LevelAttempts';
import { MapPage } from './MapPage';

const PAGES = ['arcade', 'classic', 'wall', 'editor', 'set'] as const;

const EditorView = lazy(() => import('../editor/EditorView'));
const SetView = lazy(() => import('../editor/SetView'));

function requestIn(params: Address['params']): LevelRequest | undefined {
  const level = parseLevel(params);
  // Without `beat` a link is no challenge, and its level counts toward the career.
  const seed = 'beat' in params && parseSetup({ seed: params.seed }, '').seed;
  if (level && seed) return { level, seed };
  const choice = readField(params, 'director', oneOf(DIRECTOR_CHOICES));
  const dealing = params.dealer || params.bias ? parseDealing(params) : undefined;
  return level && { level, choice, dealing };
}

export default function LevelsView({ params }: Pick<Address, 'params'>): ReactNode {
  const request = orRefusal(() => requestIn(params));
  const page = orRefusal(() => readField(params, 'page', oneOf(PAGES)));
  if (page instanceof InputError) return <BadAddress reason={page.message} path="levels" />;
  if (page === 'editor') return <EditorView params={params} />;
  if (page === 'set') return <SetView params={params} />;
  if (page === 'wall') return <ToTheWall />;
  if (request instanceof InputError) return <BadAddress reason={request.message} path="levels" />;
  if (!request) return <MapPage key={page} campaign={page} />;
  const key = `${keyOf(request)} ${request.choice}`;
  if (request.seed) return <Challenge key={key} request={request} params={params} />;
  return <LevelAttempts key={key} request={request} />;
}

/** A score to beat that cannot be read gets a message, and the level opens without it. */
function Challenge({
  request,
  params,
}: { readonly request: LevelRequest } & Pick<Address, 'params'>): ReactNode {
  const beat = orRefusal(() => parseScoreToBeat(params));
  const problem = beat instanceof InputError ? beat.message : undefined;
  useEffect(() => {
    if (!problem) return undefined;
    const notice = problemNotice(problem);
    notify(notice);
    return () => dismiss(notice);
  }, [problem]);
  return <LevelAttempts request={request} beat={beat instanceof InputError ? undefined : beat} />;
}

/** A released link, which leads to the story's scene. */
function ToTheWall(): ReactNode {
  useEffect(() => replaceAddress('story', { scene: 'wall' }), []);
  return null;
}
