export * from './career';
export * from './directors';
export * from './fields';
export * from './goal';
export * from './level';
export * from './classic';
export * from './attempt';
