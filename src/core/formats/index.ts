export * from './board';
export * from './cells';
export * from './inputError';
export * from './address';
export * from './setup';
export * from './values';
export * from './dealing';
export * from './keys';
