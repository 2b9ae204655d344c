import { parseSetup } from '../../src/core/formats';
import { newGame, type Game } from '../../src/core/game';
import { stillFrame, type Frame } from '../../src/core/playback';

export const gameFrom = (fields: Record<string, string>): Game => newGame(parseSetup(fields, '7'));

export const frameOf = (game: Game): Frame => stillFrame(game.position.board);
