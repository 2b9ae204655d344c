import { packText, unpackText } from '../formats/packing';
import type { Game } from '../game';
import { makeReplay } from './file';
import { REPLAY_LIMITS, tooBig } from './limits';

/** A replay as the value of a link's `game` parameter. */
export const encodeReplay = async (game: Game): Promise<string> =>
  packText(JSON.stringify(JSON.parse(makeReplay(game))));

export const inflateReplay = (encoded: string): Promise<Uint8Array> =>
  unpackText(encoded, { bytes: REPLAY_LIMITS.bytes, refusal: tooBig });
