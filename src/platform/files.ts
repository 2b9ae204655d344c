import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const readFile = async (file: File): Promise<string> =>
  legacyHookDecode(new Uint8Array(await file.arrayBuffer()));

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A picture's pixels, at the size that `resize` gives for its own, or null if it is no picture. */
export async function readPixels(
  file: Blob,
  resize: (width: number, height: number) => { width: number; height: number },
): Promise<ImageData | null> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  // Loading reads only the size, so `resize` can refuse a picture before it is decoded.
  await new Promise((done) => (image.onload = image.onerror = done));
  URL.revokeObjectURL(image.src);
  if (image.naturalWidth === 0) return null;
  const { width, height } = resize(image.naturalWidth, image.naturalHeight);
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context?.drawImage(image, 0, 0, width, height);
  return context?.getImageData(0, 0, width, height) ?? null;
}
