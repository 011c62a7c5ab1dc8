import { speakerFor } from '@/kit/device/alerts';
import type { Sound } from './script';
import { SOUNDS, type Voice } from './sounds';

/** Long enough not to click. */
const ATTACK_SECONDS = 0.004;
/** A sound's last stroke is half gone by then, and the chime may follow. */
const RINGS_SECONDS = 0.35;
const SAMPLE_RATE = 48_000;

let hiss: AudioBuffer | undefined;
const recordings = new Map<Sound, Promise<AudioBuffer>>();

function noise(audio: BaseAudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    const samples = hiss.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss });
}

function strike(audio: BaseAudioContext, voice: Voice): void {
  const { wave, hertz, glidesTo = hertz, gain } = voice;
  const [start, end] = [voice.at, voice.at + voice.lasts];
  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(audio, { type: 'bandpass' })
      : new OscillatorNode(audio, { type: wave });
  const source = pitched instanceof OscillatorNode ? pitched : noise(audio);
  if (source !== pitched) source.connect(pitched);
  pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(glidesTo, end);

  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** A sound is made once: building a drum roll's nodes each time would cost a slow TV frames. */
function recordingOf(sound: Sound): Promise<AudioBuffer> {
  const made = recordings.get(sound);
  if (made) return made;
  const seconds = Math.max(...SOUNDS[sound].map(({ at, lasts }) => at + lasts));
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  for (const voice of SOUNDS[sound]) strike(studio, voice);
  const recording = studio.startRendering();
  recordings.set(sound, recording);
  return recording;
}

/** One at a time and ahead of need, so that no scene waits for its sound to be made. */
export async function recordSounds(): Promise<void> {
  if (!('OfflineAudioContext' in window)) return;
  for (const sound of Object.keys(SOUNDS) as Sound[]) await recordingOf(sound);
}

/** Plays a sound, unless this device is muted or has not been touched. What it gives cuts it off. */
export function play(sound: Sound, delayMillis = 0): () => void {
  const delay = delayMillis / 1000;
  const audio = speakerFor(delay + Math.max(...SOUNDS[sound].map(({ at }) => at)) + RINGS_SECONDS);
  if (!audio) return () => undefined;
  const bus = new GainNode(audio);
  bus.connect(audio.destination);
  const due = audio.currentTime + delay;
  void recordingOf(sound).then((buffer) => {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(bus);
    source.start(due);
  });
  return () => bus.disconnect();
}
