export * from './game';
export * from './mode';
export * from './move';
export * from './tally';
export * from './advice';
export * from './record';
export * from './undo';
export * from './shop';
