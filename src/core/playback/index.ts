export * from './diff';
export * from './frames';
export * from './scene';
export * from './schedule';
export * from './timing';
export * from './notes';
export * from './swapInput';
export * from './bigMatches';
