import { useLayoutEffect, useState, type RefObject } from 'react';

interface CellSize {
  readonly cssPixels: number;
  /** With the screen's density and any zoom. */
  readonly devicePixels: number;
}

/** How wide a grid's cells are drawn, once that is known. */
export function useCellSize(grid: RefObject<HTMLElement | null>, cols: number): CellSize {
  const [cssPixels, setCssPixels] = useState(0);
  const [density, setDensity] = useState(1);

  useLayoutEffect(() => {
    const element = grid.current as HTMLElement;
    function measure(): void {
      setCssPixels(element.offsetWidth / cols);
      setDensity(devicePixelRatio * (window.visualViewport?.scale ?? 1));
    }
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    const listening = new AbortController();
    const { signal } = listening;
    // A pinch, and a move to another screen, leave the layout as it is.
    window.visualViewport?.addEventListener('resize', measure, { signal });
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', measure, {
      signal,
    });
    return () => {
      resizes.disconnect();
      listening.abort();
    };
  }, [grid, cols, density]);

  return { cssPixels, devicePixels: Math.round(cssPixels * density) };
}
