import type { Note } from '../core/playback/notes';

let context: AudioContext | undefined;

let connected = false;

const isWanted = (): boolean => connected && !document.hidden;

/** Browsers start sound only in a gesture, and a phone call suspends it again. */
function wake(): void {
  if (!isWanted() || !('AudioContext' in window)) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

function hush(): void {
  if (!isWanted()) context?.suspend().catch(() => undefined);
}

/** Sound is on, from the next gesture until the returned function is called. */
export function connectSpeaker(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, options);
  document.addEventListener('visibilitychange', hush, options);
  connected = true;
  return () => {
    connected = false;
    listening.abort();
    hush();
  };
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
