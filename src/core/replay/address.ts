import { InputError } from '../formats';
import type { Game } from '../game';
import { makeReplay } from './file';
import { REPLAY_LIMITS, tooBig } from './limits';

/** A replay as the value of a link's `game` parameter: deflated, then in URL-safe base 64. */
export async function encodeReplay(game: Game): Promise<string> {
  const text = JSON.stringify(JSON.parse(makeReplay(game)));
  const bytes = await through(new CompressionStream('deflate'), new TextEncoder().encode(text));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function inflateReplay(encoded: string): Promise<Uint8Array> {
  if (encoded.length > REPLAY_LIMITS.bytes) throw tooBig();
  try {
    // A sentence's full stop or bracket often sticks to the end of a link.
    const base64 = encoded
      .replace(/[^\w-]/g, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return await through(new DecompressionStream('deflate'), bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The link is cut short or damaged.');
  }
}

const SIP = 1024;

/** Feeds a stream in sips and stops at the limit, so a small link cannot unpack into gigabytes. */
async function through(stream: CompressionStream, input: Uint8Array): Promise<Uint8Array> {
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (feed) =>
      fed < input.length ? feed.enqueue(input.slice(fed, (fed += SIP))) : feed.close(),
  });
  const reader = source.pipeThrough(stream).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > REPLAY_LIMITS.bytes) {
      await reader.cancel();
      throw tooBig();
    }
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
