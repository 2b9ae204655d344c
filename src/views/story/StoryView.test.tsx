import { readFileSync } from 'node:fs';
import { fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { decode, encode } from '../../platform/storage/format';
import { storyFormat } from '../../store/story/format';
import { storyPlace } from '../../store/story/place';
import { StoryOpening } from './StoryOpening';
import StoryView from './StoryView';

// Slow to draw here, and the browser test plays on it.
vi.mock('../../components/board/Board', () => ({ Board: () => null }));

afterEach(() => storyPlace.setState({}, true));

const stored = () => decode(storyFormat, readFileSync('src/testing/stored/story.v1.json', 'utf8'));
const open = (scene) => render(<StoryView params={scene ? { scene } : {}} />);
const text = () => document.body.textContent;

test('version 1 of the place opens whole, and shows the answer to its bet', () => {
  const place = stored();
  expect([place.scene, place.bet.guess]).toEqual(['end', 0]);
  expect(decode(storyFormat, encode(storyFormat, place))).toEqual(place);
  storyPlace.setState(place);
  open('bet');
  expect(text()).toMatch(/Right! Board A was rigged.*planted 12 gems/);
});

test('the bare address and the opening both lead to where the story was left', () => {
  storyPlace.setState({ scene: 'real' });
  open();
  expect(location.hash).toBe('#/story?scene=real');
  render(<StoryOpening />);
  expect(screen.getByText('Continue the story').getAttribute('href')).toBe('#/story');
});

test('a scene that does not exist is named, and the place is kept', () => {
  storyPlace.setState({ scene: 'real' });
  open('finale');
  expect(text()).toMatch(/scene.*finale/);
  expect(storyPlace.getState().scene).toBe('real');
});

test('boards that the reader skipped are said to be a bot’s', () => {
  open('catch');
  expect(text()).toContain('two boards a bot finished');
});

test('the slider chooses the seed to play', () => {
  open('seed');
  const slider = screen.getByRole('slider');
  fireEvent.change(slider, { target: { value: '99' } });
  expect(slider.getAttribute('aria-valuetext')).toBe('Seed 94: won 20 of 20 games');
  fireEvent.click(screen.getByText('Play seed 94'));
  expect(text()).toContain('On seed 94, the bot won 20 of its 20 games.');
});
