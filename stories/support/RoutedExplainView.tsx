import { useEffect, useState, type ReactNode } from 'react';
import { parseAddress, type Address } from '../../src/core/formats';
import { replaceAddress } from '../../src/platform/navigation';
import { notify } from '../../src/platform/notices';
import ExplainView from '../../src/views/explain/ExplainView';

/** The explain view, following its own links as it does in the app. */
export function RoutedExplainView({ params: opening }: Pick<Address, 'params'>): ReactNode {
  const [params, setParams] = useState(opening);

  useEffect(() => {
    // Going to the address that an earlier story left behind would raise no event.
    replaceAddress('');
    function follow(): void {
      const { path, params } = parseAddress(location.hash);
      if (path === 'explain') setParams(params);
      else if (path) notify({ text: 'In the app, this leaves the stepper. Try “Playable board”.' });
    }
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return <ExplainView params={params} />;
}
