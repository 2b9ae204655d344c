import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ErrorBoundary } from './ErrorBoundary';

test('a view that throws gives a way back', () => {
  let broken = true;
  function View() {
    if (broken) throw new Error('broken on purpose');
    return 'The game';
  }
  render(
    <ErrorBoundary onBack={() => (broken = false)}>
      <View />
    </ErrorBoundary>,
    { onCaughtError: () => undefined },
  );
  fireEvent.click(screen.getByRole('button', { name: 'Back to the game' }));
  expect(screen.queryByText('The game')).not.toBeNull();
});
