export * from './curve';
export * from './holdups';
export * from './playtest';
export * from './share';
export * from './playedGames';
export * from './tune';
