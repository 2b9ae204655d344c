import type { ArgTypes } from '@storybook/react-vite';
import { DEALER_NAMES } from '../../src/core/dealers';
import { LIMITS, RULESET_NAMES } from '../../src/core/engine';

type Control = ArgTypes[string];

export const TEXT: Control = { control: 'text' };
export const SWITCH: Control = { control: 'boolean' };

export const slider = (min: number, max: number, step = 1): Control => ({
  control: { type: 'range', min, max, step },
});

export const choice = (options: readonly string[]): Control => ({
  control: options.length > 3 ? 'select' : 'inline-radio',
  options,
});

export const SHAPE = {
  cols: slider(LIMITS.cols.min, LIMITS.cols.max),
  rows: slider(LIMITS.rows.min, LIMITS.rows.max),
  colors: slider(LIMITS.colors.min, LIMITS.colors.max),
};

export const RULESET = choice(RULESET_NAMES);
export const DEALING = { dealer: choice(DEALER_NAMES), bias: slider(-1, 1, 0.05) };
export const SPEED = slider(0.25, 4, 0.25);
