import { cleanup, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { levelAsDrafted } from '../../core/editor/draft';
import { openDraft } from '../../core/editor/levelSets';
import { parseAddress } from '../../core/formats';
import { levelSets, undo } from '../../store/editor/levelSets';
import { playtestChoice } from '../../store/editor/playtests';
import { run } from '../../workers/run';
import EditorView from './EditorView';
import { useFindings } from './useFindings';

vi.mock('../../workers/run', () => ({ cores: () => 1, run: vi.fn(() => new Promise(() => {})) }));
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
  playtestChoice.setState({ director: 'profit' });
  render(<EditorView params={{}} />);
  fireEvent.click(screen.getByText('Play it'));
  cleanup();
  playtestChoice.setState({ director: 'honest' });
  render(<EditorView params={parseAddress(location.hash).params} />);
  expect(document.body.textContent).toBe('under profit');
});

test('bots whose worker fails are no longer said to be playing', async () => {
  run.mockRejectedValue(new Error('The worker failed to load.'));
  const level = levelAsDrafted(openDraft(levelSets.getState()));
  const { result } = renderHook(() => useFindings(level, true));
  expect(result.current.isPlaying).toBe(true);
  await waitFor(() => expect(result.current).toMatchObject({ isPlaying: false, hasFailed: true }));
});
