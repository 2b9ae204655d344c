export * from './loading';
export type * from './notation';
export type * from './ruleset';
