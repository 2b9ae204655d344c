export * from './board';
export * from './drop';
export * from './matches';
export * from './move';
export * from './quiet';
export * from './reshuffle';
export * from './start';
export * from './swap';
