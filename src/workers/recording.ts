import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM } from 'mediabunny';
import type { InputVideoTrack, VideoSample } from 'mediabunny';
import type { Board } from '../core/engine';
import { InputError } from '../core/formats';
import type { BoardArea, Edges } from '../core/reader/cells';
import { CELL_PIXELS, MoveReader, type ReadMove } from '../core/reader/moveReader';
import { MOST_MINUTES, stillSize, type Pixels } from '../core/reader/picture';

// Jobs that decode a recording. The file is read in pieces and each frame is let go at once, so
// memory does not grow with its length.

/** Frames that are closer than this, in seconds, tell nothing new. */
const FRAME_GAP = 0.015;

const CANNOT_DECODE =
  'This browser cannot decode that recording. Try another browser, or save it as an MP4 (H.264).';

async function trackOf(file: Blob): Promise<{ track: InputVideoTrack; seconds: number }> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  const track = await input.getPrimaryVideoTrack().catch(() => null);
  if (!track)
    throw new InputError('That is not a picture or a recording. Try a PNG, a JPEG or an MP4.');
  const seconds = await track.computeDuration();
  if (seconds > 60 * MOST_MINUTES)
    throw new InputError(`That recording is over the limit of ${MOST_MINUTES} minutes. Trim it.`);
  if (!isSecureContext)
    throw new InputError(
      'A browser reads recordings only on a page whose address starts with https.',
    );
  if (!(await track.canDecode())) throw new InputError(CANNOT_DECODE);
  return { track, seconds };
}

/** Gives what draws a part of any frame at one size. */
function cropper(width: number, height: number, part: Edges): (frame: VideoSample) => Pixels {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new InputError(CANNOT_DECODE);
  context.imageSmoothingQuality = 'medium';
  const whole = [width / (part.right - part.left), height / (part.bottom - part.top)];
  return (frame) => {
    frame.draw(context, -part.left * whole[0], -part.top * whole[1], whole[0], whole[1]);
    return context.getImageData(0, 0, width, height);
  };
}

async function frameAt(track: InputVideoTrack, time: number): Promise<VideoSample> {
  const from = Math.max(time, await track.getFirstTimestamp());
  const frame = await new VideoSampleSink(track).getSample(from).catch(() => null);
  if (!frame) throw new InputError(CANNOT_DECODE);
  return frame;
}

/** One frame, and the length of the whole recording. */
export async function stillAt(
  file: Blob,
  time: number,
): Promise<{ pixels: Pixels; seconds: number }> {
  const { track, seconds } = await trackOf(file);
  const { width, height } = stillSize(track.displayWidth, track.displayHeight);
  const frame = await frameAt(track, time);
  const pixels = cropper(width, height, { left: 0, top: 0, right: 1, bottom: 1 })(frame);
  frame.close();
  return { pixels, seconds };
}

/** The board that the user has confirmed, and where and when the recording shows it. */
export interface FirstBoard {
  readonly board: Board;
  readonly area: BoardArea;
  readonly time: number;
}

export interface RecordingProgress {
  /** From 0 to 1. */
  readonly done: number;
  readonly found: number;
}

export async function* readRecording(
  file: Blob,
  { board, area, time }: FirstBoard,
): AsyncGenerator<RecordingProgress, { moves: ReadMove[]; brokenAt?: number }> {
  const { track, seconds } = await trackOf(file);
  const crop = cropper(CELL_PIXELS * board.cols, CELL_PIXELS * board.rows, area);
  const first = await frameAt(track, time);
  const reader = new MoveReader(board, crop(first));
  first.close();

  const frames = new VideoSampleSink(track).samples();
  let last = -Infinity;
  for (;;) {
    const next = await frames.next().catch(() => null);
    // What was read before a damaged frame still counts.
    if (!next) return { moves: reader.moves, brokenAt: Math.max(0, last) };
    if (next.done) break;
    const now = next.value.timestamp;
    const pixels = now - last >= FRAME_GAP && crop(next.value);
    next.value.close();
    if (!pixels) continue;
    reader.add(pixels, now);
    if (Math.floor(now) > Math.floor(last))
      yield { done: now / seconds, found: reader.moves.filter(({ swap }) => swap).length };
    last = now;
  }
  reader.end();
  return { moves: reader.moves };
}
