import { composeStories, setProjectAnnotations } from '@storybook/react-vite';
import { beforeAll, describe, expect, test } from 'vitest';
import preview from '../.storybook/preview';

beforeAll(setProjectAnnotations([preview]).beforeAll);

const files = import.meta.glob('./**/*.stories.tsx', { eager: true });

describe.each(Object.entries(files))('%s', (_path, file) => {
  test.each(Object.entries(composeStories(file)))('%s', async (_name, story) => {
    const canvasElement = document.body.appendChild(document.createElement('div'));
    await story.run({ canvasElement });
    // The first child is the frame that every story gets.
    expect(canvasElement.firstElementChild.childNodes.length).toBeGreaterThan(0);
  });
});
