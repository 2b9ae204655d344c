import { composeStories, setProjectAnnotations } from '@storybook/react-vite';
import { fireEvent, render, within } from '@testing-library/react';
import { beforeAll, describe, expect, test } from 'vitest';
import preview from '../.storybook/preview';

beforeAll(setProjectAnnotations([preview]).beforeAll);

const files = Object.fromEntries(
  Object.entries(import.meta.glob('./**/*.stories.tsx', { eager: true })).map(([path, file]) => [
    path.replace(/^\.\/|\.stories\.tsx$/g, ''),
    composeStories(file),
  ]),
);

/** What a visitor can set a control to. Any other kind of control fails the test. */
function valuesOf({ control, options }, start) {
  switch (control.type) {
    case 'boolean':
      return [!start];
    case 'range':
      return [control.min, control.max];
    case 'select':
    case 'inline-radio':
      return options.filter((option) => option !== start);
    case 'text':
      return ['', start.slice(0, -1), `${start}a`];
    default:
      throw new Error(`A control of type ${control.type} can take what a story cannot draw.`);
  }
}

const controlsOf = (story) =>
  Object.entries(story.argTypes).filter(([, { control }]) => control && !control.disable);

/** Changes args in place, as Storybook does, so that a story's state meets its new args. */
async function open(Story) {
  await Story.load();
  const { container, rerender } = render(<Story />);
  return { container, set: (args) => rerender(<Story {...args} />) };
}

describe.each(Object.entries(files))('%s', (_file, stories) => {
  test.each(Object.entries(stories))('%s', async (_name, story) => {
    const canvasElement = document.body.appendChild(document.createElement('div'));
    await story.run({ canvasElement });
    expect(canvasElement.querySelector('.stage').childNodes.length).toBeGreaterThan(0);
    for (const [name, type] of controlsOf(story)) {
      // Storybook would show "Set boolean" in its place.
      expect(story.args[name], `the control ${name} starts unset`).toBeDefined();
      valuesOf(type, story.args[name]);
    }
  });

  // Stories with the same controls differ only in where those start.
  const distinct = new Map(
    Object.values(stories)
      .reverse()
      .map((story) => [String(controlsOf(story).map(([name]) => name)), story]),
  );
  distinct.delete('');

  test.each([...distinct])('takes every value of %s', async (_names, story) => {
    const { container, set } = await open(story);
    for (const [name, type] of controlsOf(story)) {
      for (const value of valuesOf(type, story.args[name])) {
        set({ [name]: value });
        const stage = container.querySelector('.stage');
        expect(stage.childNodes.length, `${name}: ${value}`).toBeGreaterThan(0);
        expect(stage.textContent, `${name}: ${value}`).not.toMatch(/NaN|undefined/);
        if (type.control.type !== 'text') expect(stage.textContent).not.toMatch('Keep typing');
      }
    }
  });
});

test('the playable board follows its controls', async () => {
  const { container, set } = await open(files.Playable.PlayableBoard);
  set({ cols: 5, rows: 10, colors: 4, dealer: 'lookahead', bias: -0.5 });
  const gems = [...container.querySelectorAll('[data-gem]')].map(({ dataset }) => dataset.gem);
  expect([gems.length, new Set(gems).size]).toEqual([50, 4]);
  expect(container.textContent).toContain('Dealer: Lookahead');
  expect(within(container).getByRole('slider').getAttribute('aria-valuetext')).toBe(
    '−0.5, against you',
  );
});

test('a drag hands over from a dealer without a bias to one that has one', async () => {
  const { container, set } = await open(files.BiasSlider.BiasSlider);
  set({ dealer: 'cruel' });
  const slider = within(container).getByRole('slider');
  expect(slider.value).toBe('-1');
  fireEvent.change(slider, { target: { value: '0.5' } });
  await within(container).findByText('Dealer: for you');
});

test.each([
  ['Moves', 'ThreeInARow', { board: '00345123/3401234' }, 'board is not valid'],
  ['Moves', 'ThreeInARow', { swap: 'c1-' }, 'A swap names two neighbors'],
  ['Board', 'FreshlyDealt', { hint: 'a1-h8' }, 'A swap names two neighbors'],
  ['Board', 'FreshlyDealt', { queued: 'a1-a' }, '“a” is not a cell'],
  ['Board', 'FreshlyDealt', { highlighted: 'a1 b' }, '“b” is not a cell'],
  ['Playable', 'PlayableBoard', { seed: 'x'.repeat(65) }, 'at most 64 characters'],
])('%s %s explains %o, and recovers', async (file, story, args, message) => {
  const { container, set } = await open(files[file][story]);
  const count = (selector) => container.querySelectorAll(selector).length;
  set(args);
  expect(within(container).getByRole('alert').textContent).toContain(message);
  set({});
  expect([count('[role=alert]'), count('[data-gem]')]).toEqual([0, 64]);
});

test('no link is left for Storybook to follow', async () => {
  const { container } = await open(files.Shell.AroundAGame);
  const followed = [...container.querySelectorAll('a')].map((link) => fireEvent.click(link));
  expect(new Set(followed)).toEqual(new Set([false]));
});
