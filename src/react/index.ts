'use client';

// `loaded-gems/react`. Whatever is exported here is promised for good, so add to it sparingly.
export { Board, type BoardProps } from './Board.js';
export { Game, type GameProps } from './Game.js';
