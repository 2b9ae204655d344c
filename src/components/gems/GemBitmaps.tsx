import { memo, useEffect, useState, type ReactNode } from 'react';
import { pictureRule, svgAddress, type Picture } from './pictures';

/** While a window is dragged to size, the last bitmaps are stretched. */
const SETTLE_MILLISECONDS = 120;

async function bitmapOf(svg: string, pixels: number): Promise<string> {
  const image = new Image();
  // Firefox draws no SVG that lacks a size.
  image.src = svgAddress(svg.replace('<svg', `<svg width="${pixels}" height="${pixels}"`));
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  image.src = canvas.toDataURL();
  // Decoded before it is shown, so that no gem blinks.
  await image.decode();
  return image.src;
}

interface Props {
  /** The id of the element whose gems get the bitmaps. */
  readonly within: string;
  /** A picture's width on the screen, in device pixels. */
  readonly pixels: number;
  readonly pictures: readonly Picture[];
}

/** Replaces each SVG with a bitmap of the size at which it is shown, which is far cheaper to paint. */
export const GemBitmaps = memo(function GemBitmaps({ within, pixels, pictures }: Props): ReactNode {
  const [rules, setRules] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      Promise.all(pictures.map(async (each) => pictureRule(each, await bitmapOf(each.svg, pixels))))
        // The SVGs look the same, and only cost more.
        .catch(() => [])
        .then((made) => wanted && setRules(made));
    }, SETTLE_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [pixels, pictures]);
  return <style>{rules.map((rule) => `[id="${within}"] ${rule}`).join('')}</style>;
});
