import type { Note } from '../core/playback';

/** Building the context takes a slow phone several frames, so the first swap is drawn first. */
const BUILD_AFTER_MILLISECONDS = 40;

/** Notes that had to wait longer than this for the context would belong to nothing on screen. */
const STALE_MILLISECONDS = 300;

/** iOS takes the end of a touch for a gesture, but not the end of a pointer that has moved. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];

let context: AudioContext | undefined;
let connected = false;

/** The latest notes that found the context stopped. Its clock stands still, so none may be queued on it. */
let waiting: { readonly notes: readonly Note[]; readonly since: number } | undefined;

const isWanted = (): boolean => connected && !document.hidden;

/** Browsers start sound only after a gesture, and a phone call suspends it again. */
function wake(): void {
  if (isWanted() && context?.state !== 'running')
    context?.resume().then(playWaiting, () => undefined);
}

function hush(): void {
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
export function connectSpeaker(): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };

  for (const gesture of GESTURES) addEventListener(gesture, wake, options);
  document.addEventListener('visibilitychange', hush, options);
  connected = true;
  return () => {
    connected = false;
    listening.abort();
    hush();
  };
}

export function play(notes: readonly Note[]): void {
  if (!isWanted() || notes.length === 0) return;
  if (context?.state === 'running') {
    for (const note of notes) strike(context, note);
    return;
  }
  waiting = { notes, since: performance.now() };
  if (context) wake();
  else setTimeout(build, BUILD_AFTER_MILLISECONDS);
}

/** Each note is a sine that is struck and dies away, like a small bell. */
function strike(audio: AudioContext, { at, hertz, seconds, volume }: Note): void {
  const start = audio.currentTime + at;
  const tone = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.008)
    .exponentialRampToValueAtTime(0.0005, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
