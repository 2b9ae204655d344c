export * from './dealers';
export * from './games';
export * from './levels';
export * from './numbers';
export * from './cells';
export * from './rigging';
export * from './introductions';
