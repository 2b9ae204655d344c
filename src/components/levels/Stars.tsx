import type { ReactNode } from 'react';

export function Stars({ count }: { readonly count: number }): ReactNode {
  return (
    <span role="img" aria-label={`${count} of 3 stars`}>
      {'★'.repeat(count).padEnd(3, '☆')}
    </span>
  );
}
