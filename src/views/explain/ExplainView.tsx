import { useState, type ReactNode } from 'react';
import { BadAddress, ErrorScreen } from '../../components/shell/ErrorScreen';
import { Button } from '../../components/ui/Button';
import {
  DEALING_FIELDS,
  InputError,
  makeSetupFields,
  oneOf,
  orRefusal,
  parseDealing,
  parseSetupAsItStands,
  readField,
  SETUP_FIELDS,
} from '../../core/formats';
import type { Address } from '../../core/formats';
import { freshSeed } from '../../platform/freshSeed';
import { chosenMove } from '../../store/explain/chosenMove';
import { tourPlace } from '../../store/explain/saved';
import { AnyBoard } from './board/AnyBoard';
import { CodePage } from './code/CodePage';
import { OwnMove } from './OwnMove';
import { EVERY_CHAPTER } from './tour/chapters';
import { Tour } from './tour/Tour';

function pageFor(params: Address['params'], spareSeed: string): ReactNode {
  if (params.move === 'chosen' && !chosenMove.getState()) {
    return (
      <ErrorScreen
        title="That move is gone"
        text="A reload forgets which move was chosen. Its game is still where you left it."
      >
        <Button variant="primary" onClick={() => history.back()}>
          Go back
        </Button>
      </ErrorScreen>
    );
  }
  if (readField(params, 'page', oneOf(['code']))) return <CodePage />;
  if (params.move)
    return (
      <OwnMove key={params.move} chosen={params.move === 'chosen' ? chosenMove.getState() : null} />
    );
  if ([...SETUP_FIELDS, ...DEALING_FIELDS].some((name) => name in params)) {
    const setup = parseSetupAsItStands(params, spareSeed);
    // Another dealer carries on with the same board, so it is no part of the key.
    const key = JSON.stringify(makeSetupFields(setup));
    return <AnyBoard key={key} setup={setup} dealing={parseDealing(params)} />;
  }
  const ids = EVERY_CHAPTER.map(({ id }) => id);
  const id = readField(params, 'chapter', oneOf(ids)) ?? tourPlace.getState().chapter;
  const index = Math.max(0, ids.indexOf(id ?? ''));
  return <Tour key={index} index={index} />;
}

export default function ExplainView({ params }: Pick<Address, 'params'>): ReactNode {
  const [spareSeed] = useState(freshSeed);
  const view = orRefusal(() => pageFor(params, spareSeed));
  if (view instanceof InputError) return <BadAddress reason={view.message} path="explain" />;
  return (
    <div style={{ height: '100%' }}>
      <h1 className="visually-hidden">Explain</h1>
      {view}
    </div>
  );
}
