import { render } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { expect, test } from 'vitest';
import { useKeyDown } from './keyboard';

test('a view hears a key from the moment that it is on the page', () => {
  const heard = [];
  function View() {
    useKeyDown(({ key }) => heard.push(key));
    useLayoutEffect(() => void dispatchEvent(new KeyboardEvent('keydown', { key: 'h' })), []);
    return null;
  }
  render(<View />);
  expect(heard).toEqual(['h']);
});
