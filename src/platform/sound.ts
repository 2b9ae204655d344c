import type { Note } from '../core/playback';

/** Building the context takes a slow phone several frames, so the first swap is drawn first. */
const BUILD_AFTER_MILLISECONDS = 40;

/** Notes that had to wait longer than this for the context would belong to nothing on screen. */
const STALE_MILLISECONDS = 300;

/** iOS takes the end of a touch for a gesture, but not the end of a pointer that has moved. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];

let context: AudioContext | undefined;
let isEnabled = false;

/** The latest notes that found the context stopped. Its clock stands still, so none may be queued on it. */
let waiting: { readonly notes: readonly Note[]; readonly since: number } | undefined;

const isWanted = (): boolean => isEnabled && !document.hidden;

/** Browsers start sound only after a gesture, and a phone call suspends it again. */
function resume(): void {
  if (isWanted() && context?.state !== 'running')
    context?.resume().then(playWaiting, () => undefined);
}

function suspend(): void {
  if (!isWanted()) context?.suspend().catch(() => undefined);
}

function build(): void {
  if (context || !isWanted() || !('AudioContext' in window)) return;
  context = new AudioContext();
  waiting &&= { ...waiting, since: performance.now() };
  context.resume().then(playWaiting, () => undefined);
}

function playWaiting(): void {
  const late = waiting;
  waiting = undefined;
  if (late && performance.now() - late.since < STALE_MILLISECONDS) play(late.notes);
}

/** Sound is on until the returned function is called. */
export function enableSound(): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };

  for (const gesture of GESTURES) addEventListener(gesture, resume, options);
  document.addEventListener('visibilitychange', suspend, options);
  isEnabled = true;
  return () => {
    isEnabled = false;
    listening.abort();
    suspend();
  };
}

export function play(notes: readonly Note[]): void {
  if (!isWanted() || notes.length === 0) return;
  if (context?.state === 'running') {
    for (const note of notes) playNote(context, note);
    return;
  }
  waiting = { notes, since: performance.now() };
  if (context) resume();
  else setTimeout(build, BUILD_AFTER_MILLISECONDS);
}

let noiseBuffer: AudioBuffer | undefined;

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate / 2, sampleRate });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

/** Each note is struck and dies away: a sine like a small bell, or a band of noise. */
function playNote(audio: AudioContext, note: Note): void {
  const { at, hertz, toHertz, noise, seconds, volume } = note;
  const start = audio.currentTime + at;
  const tone = noise
    ? new BiquadFilterNode(audio, { type: 'bandpass', frequency: hertz })
    : new OscillatorNode(audio, { frequency: hertz });
  const source =
    tone instanceof OscillatorNode
      ? tone
      : new AudioBufferSourceNode(audio, {
          buffer: (noiseBuffer ??= whiteNoise(audio)),
          loop: true,
        });
  if (noise) source.connect(tone);
  if (toHertz)
    tone.frequency
      .setValueAtTime(hertz, start)
      .exponentialRampToValueAtTime(toHertz, start + seconds);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.008)
    .exponentialRampToValueAtTime(0.0005, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
