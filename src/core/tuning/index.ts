export * from './curve';
export * from './bottlenecks';
export * from './playtest';
export * from './playedGames';
export * from './tune';
