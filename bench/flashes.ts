import type { Phone } from './phone';

/** WCAG's flash is two opposite changes of this much relative luminance. */
const CHANGE = 0.1;

/** The board is judged in this many patches each way: each is a quarter of it across. */
const PATCHES = 4;

/** When a luminance has risen or fallen by `CHANGE` since it last turned. */
function changesOf(values: number[], times: number[]): number[] {
  const changes: number[] = [];
  let [low, high, direction] = [values[0], values[0], 0];
  values.forEach((value, i) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const rose = direction <= 0 && value - low >= CHANGE;
    const fell = direction >= 0 && high - value >= CHANGE;
    if (!rose && !fell) return;
    [low, high, direction] = [value, value, rose ? 1 : -1];
    changes.push(times[i]);
  });
  return changes;
}

/** Runs in the page: the mean relative luminance of each patch of the board, in each picture. */
async function luminances([pictures, patches]: [string[], number]): Promise<number[][]> {
  const { x, y, width, height } = (
    document.querySelector('[role=grid]') as Element
  ).getBoundingClientRect();
  const side = 40 * patches;
  const canvas = new OffscreenCanvas(side, side).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  const linear = (byte: number): number =>
    byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  const all: number[][] = [];
  for (const picture of pictures) {
    const bytes = Uint8Array.from(atob(picture), (char) => char.charCodeAt(0));
    canvas.drawImage(
      await createImageBitmap(new Blob([bytes])),
      x,
      y,
      width,
      height,
      0,
      0,
      side,
      side,
    );
    const { data } = canvas.getImageData(0, 0, side, side);
    const means = Array<number>(patches ** 2).fill(0);
    for (let i = 0; i < side ** 2; i++) {
      const patch = Math.floor(i / side / 40) * patches + Math.floor((i % side) / 40);
      const [r, g, b] = [0, 1, 2].map((channel) => linear(data[4 * i + channel]));
      means[patch] += (0.2126 * r + 0.7152 * g + 0.0722 * b) / 40 ** 2;
    }
    all.push(means);
  }
  return all;
}

/** Films the board at full speed while `act` runs, and counts its flashes. */
export async function flashes(
  { page, devtools }: Phone,
  act: () => Promise<void>,
): Promise<string> {
  const [pictures, times]: [string[], number[]] = [[], []];
  devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    pictures.push(data);
    times.push(metadata.timestamp ?? NaN);
    void devtools.send('Page.screencastFrameAck', { sessionId });
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.send('Page.startScreencast', { format: 'jpeg', quality: 90 });
  await act();
  await devtools.send('Page.stopScreencast');

  const film = await page.evaluate(luminances, [pictures, PATCHES] as [string[], number]);
  const end = times[film.length - 1];
  const changes = film[0].map((_, patch) =>
    changesOf(
      film.map((means) => means[patch]),
      times,
    ),
  );
  const mostAfter = (start: number): number =>
    Math.max(
      0,
      ...changes.flatMap((each) =>
        each
          .filter((from) => from >= start)
          .map((from) => each.filter((at) => at >= from && at < from + 1).length / 2),
      ),
    );
  const whole = film.map((means) => means.reduce((a, b) => a + b) / means.length);
  return `${film.length} pictures in ${(end - times[0]).toFixed(1)} s; at most ${mostAfter(0)} flashes a second in any patch, and ${mostAfter(end - 1.3)} in the last 1.3 s; the whole board's luminance stays between ${Math.min(...whole).toFixed(2)} and ${Math.max(...whole).toFixed(2)}`;
}
