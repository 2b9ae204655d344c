export * from './board';
export * from './cascade';
export * from './clear';
export * from './deal';
export * from './drop';
export * from './fill';
export * from './layout';
export * from './move';
export * from './random';
export * from './reshuffle';
export * from './scan';
export * from './start';
export * from './steps';
export * from './swap';
export * from './table';

export * from './bomb';
