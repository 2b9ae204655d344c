export * from './board';
export * from './cascade';
export * from './holes';
export * from './runs';
export * from './swaps';
export * from './classicBoard';
export * from './searchBoard';
