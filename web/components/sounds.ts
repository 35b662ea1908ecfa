import { settings } from "../data/storage/settings.ts";

/** Each note is a pitch in hertz, a delay and a length in seconds. */
const SOUNDS = {
  move: [
    [240, 0, 0.07],
    [620, 0, 0.03],
  ],
  yourTurn: [
    [240, 0, 0.07],
    [660, 0.1, 0.25],
  ],
  start: [
    [440, 0, 0.25],
    [660, 0.12, 0.35],
  ],
  end: [
    [392, 0, 0.3],
    [494, 0.13, 0.3],
    [587, 0.26, 0.6],
  ],
} as const;

export type Sound = keyof typeof SOUNDS;

/** Longer than any sound, and than the last of it takes to reach a wireless speaker. */
const AWAKE_MS = 2000;

let audio: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

/** A context that runs keeps the audio device and a thread awake, even in silence. */
function suspendSoon(): void {
  clearTimeout(sleep);
  sleep = setTimeout(() => void audio?.suspend(), AWAKE_MS);
}

export function playSound(sound: Sound): void {
  // Browsers keep a page silent until it has been touched, and would play what had piled up then.
  if (!settings().sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  clearTimeout(sleep);
  void audio.resume();
  for (const [frequency, delay, length] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.addEventListener("ended", suspendSoon);
    tone.start(start);
    tone.stop(start + length);
  }
}
