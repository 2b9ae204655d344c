// The library. Whatever is exported here is promised for good, so add to it sparingly.
// Its own files are imported as `.js`: their declarations ship, and Node resolves no bare path.
export { arcade } from './library/arcade.js';
export { boardText, legalSwaps, parseBoard, parseSwap, swapName } from './library/boards.js';
export { chooseSwap, simulate, tune } from './library/bots.js';
export { dealers } from './library/dealers.js';
export { detect } from './library/detect.js';
export { newGame, play } from './library/games.js';
export { parseLevel, parseLevels } from './library/levels.js';
export { progress } from './library/progress.js';
export type * from './library/types.js';
