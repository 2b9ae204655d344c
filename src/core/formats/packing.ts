import { InputError } from './inputError';

interface Limit {
  readonly bytes: number;
  readonly refusal: () => InputError;
}

/** A text as the value of a link's parameter: deflated, then in URL-safe base 64. */
export async function packText(text: string): Promise<string> {
  const bytes = await through(new CompressionStream('deflate'), new TextEncoder().encode(text));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackText(encoded: string, limit: Limit): Promise<Uint8Array> {
  if (encoded.length > limit.bytes) throw limit.refusal();
  try {
    // A sentence's full stop or bracket often sticks to the end of a link.
    const base64 = encoded
      .replace(/[^\w-]/g, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return await through(new DecompressionStream('deflate'), bytes, limit);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The link is cut short or damaged.');
  }
}

const SIP = 1024;

/** Feeds a stream in sips and stops at the limit, so a small link cannot unpack into gigabytes. */
async function through(
  stream: CompressionStream,
  input: Uint8Array,
  limit?: Limit,
): Promise<Uint8Array> {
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
    if (limit && size > limit.bytes) {
      await reader.cancel();
      throw limit.refusal();
    }
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
