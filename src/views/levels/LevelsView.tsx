import { lazy, useEffect, type ReactNode } from 'react';
import { BadAddress } from '../../components/shell/BadAddress';
import { InputError, oneOf, orRefusal, parseDealing, readField } from '../../core/formats';
import type { Address } from '../../core/formats';
import { parseLevel } from '../../core/levels';
import { replaceAddress } from '../../platform/navigation';
import { DIRECTOR_CHOICES } from '../../store/levels/format';
import { keyOf, type LevelRequest } from '../../store/levels/progress';
import { LevelAttempts } from './LevelAttempts';
import { MapPage } from './MapPage';

const PAGES = ['arcade', 'classic', 'wall', 'editor', 'set'] as const;

const EditorView = lazy(() => import('../editor/EditorView'));
const SetView = lazy(() => import('../editor/SetView'));

function requestIn(params: Address['params']): LevelRequest | undefined {
  const level = parseLevel(params);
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
  if (!request) return <MapPage campaign={page} />;
  return <LevelAttempts key={`${keyOf(request)} ${request.choice}`} request={request} />;
}

/** A released link, which leads to the story's scene. */
function ToTheWall(): ReactNode {
  useEffect(() => replaceAddress('story', { scene: 'wall' }), []);
  return null;
}
