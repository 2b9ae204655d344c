import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { levelAsDrafted } from '../../core/editor/draft';
import { openDraft } from '../../core/editor/levelSets';
import { parseAddress } from '../../core/formats';
import { levelSets, undo } from '../../store/editor/levelSets';
import { testers } from '../../store/editor/survey';
import EditorView from './EditorView';

vi.mock('../../workers/run', () => ({ cores: () => 1, run: () => new Promise(() => {}) }));
vi.mock('./TuningCard', () => ({ default: () => null }));
vi.mock('../levels/LevelAttempts', () => ({
  LevelAttempts: ({ request }) => `under ${request.choice}`,
}));
vi.mock('../../components/paint/PaintBoard', () => ({
  PaintBoard: ({ board, onPaint }) => (
    <button onClick={() => onPaint([board.jelly.indexOf(0)], false)}>Paint</button>
  ),
}));

test('strokes before and after a look elsewhere are undone one by one', () => {
  for (let visit = 0; visit < 2; visit++) {
    render(<EditorView params={{}} />);
    fireEvent.click(screen.getByText('Paint'));
    cleanup();
  }
  undo();
  expect(levelAsDrafted(openDraft(levelSets.getState())).board?.jelly.slice(0, 2)).toEqual([1, 0]);
});

test('the director of a try-out is in its address, which a reload keeps', () => {
  testers.setState({ director: 'profit' });
  render(<EditorView params={{}} />);
  fireEvent.click(screen.getByText('Play it'));
  cleanup();
  testers.setState({ director: 'honest' });
  render(<EditorView params={parseAddress(location.hash).params} />);
  expect(document.body.textContent).toBe('under profit');
});
