import { FRAMES_A_SECOND, holdTime } from './holdTime';
import type { Phone } from './phone';

/** WCAG's limit: a quarter of any 341 × 256 pixels may flash more than three times a second. */
const LIMIT = (341 * 256) / 4;

interface Meter {
  /** Takes the next frame, as a PNG in base 64. */
  readonly add: (picture: string) => Promise<void>;
  /** The most pixels that flashed at once: in brightness, in red, and in either. */
  readonly most: number[];
}

/** Runs in a page of its own, and follows every pixel. */
function createMeter([width, height, perSecond]: number[]): Meter {
  const count = width * height;
  const canvas = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const linear = Float32Array.from({ length: 256 }, (_, byte) =>
    byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  let frame = 0;

  /** Notes a pixel's value, and says whether it has turned seven times within a second. */
  function follower(change: number): (pixel: number, value: number) => boolean {
    const [low, high] = [Infinity, -Infinity].map((start) => new Float32Array(count).fill(start));
    const [direction, oldest] = [new Int8Array(count), new Uint8Array(count)];
    const turns = new Int16Array(7 * count).fill(-perSecond);
    return (i, value) => {
      low[i] = Math.min(low[i], value);
      high[i] = Math.max(high[i], value);
      const rose = direction[i] <= 0 && value - low[i] >= change;
      if (rose || (direction[i] >= 0 && high[i] - value >= change)) {
        low[i] = high[i] = value;
        direction[i] = rose ? 1 : -1;
        turns[7 * i + oldest[i]] = frame;
        oldest[i] = (oldest[i] + 1) % 7;
      }
      return frame - turns[7 * i + oldest[i]] < perSecond;
    };
  }

  /** The most marked pixels in any 341 × 256, by a table of running sums. */
  function densest(marks: Uint8Array, kinds: number): number {
    const [wide, tall, stride] = [Math.min(341, width), Math.min(256, height), width + 1];
    const sums = new Int32Array(stride * (height + 1));
    let best = 0;
    for (let y = 1; y <= height; y++) {
      for (let x = 1; x <= width; x++) {
        const at = y * stride + x;
        const marked = marks[(y - 1) * width + x - 1] & kinds ? 1 : 0;
        sums[at] = marked + sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
        if (x < wide || y < tall) continue;
        const above = at - tall * stride;
        best = Math.max(best, sums[at] - sums[at - wide] - sums[above] + sums[above - wide]);
      }
    }
    return best;
  }

  const [brightness, redness] = [follower(0.1), follower(20)];
  const most = [0, 0, 0];
  async function add(picture: string): Promise<void> {
    const bytes = Uint8Array.from(atob(picture), (char) => char.charCodeAt(0));
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const marks = new Uint8Array(count);
    const totals = [0, 0, 0];
    for (let i = 0; i < count; i++) {
      const r = linear[data[4 * i]];
      const g = linear[data[4 * i + 1]];
      const b = linear[data[4 * i + 2]];
      if (brightness(i, 0.2126 * r + 0.7152 * g + 0.0722 * b)) marks[i] |= 1;
      if (redness(i, r >= 0.8 * (r + g + b) ? 320 * (r - g - b) : 0)) marks[i] |= 2;
      if (marks[i])
        for (let kind = 0; kind < 3; kind++) if (marks[i] & (kind + 1)) totals[kind] += 1;
    }
    most.forEach((before, kind) => {
      if (totals[kind] > before) most[kind] = Math.max(before, densest(marks, kind + 1));
    });
    frame += 1;
  }
  return { add, most };
}

/**
 * Films the board frame by frame, since a recording drops frames and their flashes with them.
 * `act` comes before each frame, and the film ends once the board is at rest again.
 */
export async function flashes(
  { page, devtools }: Phone,
  act: (frame: number) => Promise<unknown> | false,
): Promise<string> {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.clock.install();
  await page.reload({ waitUntil: 'networkidle' });
  const grid = page.getByRole('grid');
  const box = await grid.boundingBox();
  if (!box) throw new Error('There is no board.');
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  const blank = await page.context().newPage();
  const meter = await blank.evaluateHandle(createMeter, [width, height, FRAMES_A_SECOND]);
  await page.bringToFront();

  const nextFrame = await holdTime(page);
  let [frame, inMotion] = [0, 0];
  for (; frame < FRAMES_A_SECOND || (await grid.getAttribute('aria-busy')) === 'true'; frame++) {
    await act(frame);
    if ((await nextFrame()) > 0) inMotion += 1;
    const { data } = await devtools.send('Page.captureScreenshot', {
      clip: { x, y, width, height, scale: 1 },
      optimizeForSpeed: true,
    });
    await meter.evaluate(({ add }, picture) => add(picture), data);
  }
  const [bright, red, either] = await meter.evaluate(({ most }) => most);
  return `${either} px² at once, ${Math.round((100 * either) / LIMIT)}% of the limit (${bright} in brightness, ${red} in red), over ${frame} frames, ${inMotion} of them with gems in motion, and ${await grid.getAttribute('data-clears')} clears`;
}
