export * from './board';
export { countsAsBlast, PAIRINGS } from './combine';
export * from './drop';
export * from './matches';
export * from './move';
export * from './quiet';
export * from './reshuffle';
export * from './start';
export * from './swap';
