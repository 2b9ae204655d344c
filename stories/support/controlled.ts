import type { Decorator } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';

/** Feeds a component's `onChange` back into one of its args, so that it answers a click. */
export const controlled = (name: string): Decorator =>
  function Controlled(story) {
    const [args, updateArgs] = useArgs();
    function onChange(value: unknown): void {
      args.onChange(value);
      updateArgs({ [name]: value });
    }
    return story({ args: { ...args, onChange } });
  };
