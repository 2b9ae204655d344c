export * from './curve';
export * from './bottlenecks';
export * from './playtest';
export * from './share';
export * from './playedGames';
export * from './tune';
