// What the table sounds and feels like. The sounds are made here, so there is no file to fetch.
import { useEffect } from 'preact/hooks';
import { once } from '../../engine/once';
import { preference } from './preference';

export const sound = preference('sound', ['on', 'off'], 'on');
export const haptics = preference('haptics', ['on', 'off'], 'on');

/** Safari and desktop Firefox have no vibration. */
export const canVibrate = () => 'vibrate' in navigator;

export type Cue = 'piece' | 'dice';

/** Each is a few knocks of wood on wood: when, in seconds, and how high, in hertz. */
const KNOCKS: Record<Cue, readonly (readonly [number, number])[]> = {
  piece: [[0, 240]],
  dice: [
    [0, 900],
    [0.06, 700],
    [0.13, 1050],
    [0.22, 800],
  ],
};
const BUZZES: Record<Cue, number[]> = { piece: [8], dice: [8, 50, 8, 60, 14] };
const LOUDNESS = 0.12;
const RING_SECONDS = 0.06;
const LULL_MS = 2500;

/** Safari's Lockdown Mode has no Web Audio. */
export const canSound = () => 'AudioContext' in window;

const wantsSound = () => sound.chosen.value === 'on' && canSound();

const audio = once(() => new AudioContext());

function knock(context: AudioContext, when: number, pitch: number): void {
  const start = context.currentTime + when;
  const end = start + RING_SECONDS;
  const tone = new OscillatorNode(context, { type: 'triangle' });
  const volume = new GainNode(context);
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch / 2, end);
  volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export function playCue(cue: Cue): void {
  if (haptics.chosen.value === 'on' && canVibrate()) navigator.vibrate(BUZZES[cue]);
  if (!wantsSound()) return;
  // A device whose speaker is taken, as by a call, refuses.
  audio()
    .resume()
    .catch(() => undefined);
  for (const [when, pitch] of KNOCKS[cue]) knock(audio(), when, pitch);
}

/** Gives one cue for the events on show. Only moves and dice that both players see may have one. */
export function useCues<Type extends string>(
  latest: readonly { type: Type }[],
  cues: Partial<Record<Type, Cue>>,
): void {
  useEffect(() => {
    // Opening the sound takes long enough to stall the first slide.
    const timer = setTimeout(() => wantsSound() && audio(), LULL_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    const given = latest.map(({ type }) => cues[type]);
    const cue = given.includes('dice') ? 'dice' : given.find(Boolean);
    if (cue) playCue(cue);
  }, [latest]);
}
