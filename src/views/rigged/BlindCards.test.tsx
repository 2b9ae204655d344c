import { render, screen } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { expect, test } from 'vitest';
import { blindTests } from '../../store/blind/blindTests';
import { ClassTest } from './BlindCards';

test('the class link is stored by the time that it is on the page', () => {
  const stored = [];
  function View() {
    useLayoutEffect(() => void stored.push(blindTests.getState().classTrial), []);
    return <ClassTest />;
  }
  render(<View />);
  expect(screen.getByText(/trial=/).textContent).toContain(`trial=${stored[0]}`);
});
