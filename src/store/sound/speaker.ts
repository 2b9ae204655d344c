import { settings } from '../settings';
import type { Note } from './notes';

let context: AudioContext | undefined;

const isWanted = (): boolean => settings.getState().sound && !document.hidden;

/** Browsers start sound only in a gesture, and a phone call suspends it again. */
function wake(): void {
  if (!isWanted() || !('AudioContext' in window)) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

function hush(): void {
  if (!isWanted()) context?.suspend().catch(() => undefined);
}

/** Listens for the gestures that may start sound, until the returned function is called. */
export function connectSpeaker(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, options);
  document.addEventListener('visibilitychange', hush, options);
  listening.signal.onabort = settings.subscribe(hush);
  return () => listening.abort();
}

/** Each note is a sine that is struck and dies away, like a small bell. */
export function play(notes: readonly Note[]): void {
  if (!context || !isWanted() || notes.length === 0) return;
  wake();
  for (const { at, hertz, seconds, volume } of notes) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.008)
      .exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
