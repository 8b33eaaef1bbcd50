// The sounds and vibrations of cues. Each sound is synthesised here, from tones and filtered noise.
window.cueSound = (() => {
  const VOLUME = 0.35;
  // A voice is [wave, first pitch, last pitch, seconds, loudness, delay]. Noise is filtered at its pitch.
  const SOUNDS = {
    card: [["noise", 1400, 4200, 0.11, 0.7]],
    lift: [["triangle", 520, 300, 0.12, 0.5], ["noise", 2400, 1800, 0.03, 0.5]],
    land: [["triangle", 240, 150, 0.12, 0.8], ["noise", 1100, 700, 0.04, 0.7]],
    sail: [["noise", 350, 1000, 0.45, 0.45]],
    shuffle: [0, 1, 2, 3, 4, 5, 6, 7].map((n) => ["noise", 2200, 3400, 0.05, 0.5, n * 0.075]),
    // A ship's bell, whose overtones are not in tune with it.
    track: [1, 2.4, 3.9].map((overtone) => ["sine", 392 * overtone, 390 * overtone, 1.1 / overtone, 0.4 / overtone]),
    outbreak: [["sawtooth", 190, 55, 0.7, 0.3], ["noise", 900, 120, 0.7, 0.9]],
    // A heartbeat, and then two horns a semitone apart.
    epidemic: [
      ["triangle", 150, 50, 0.2, 0.9],
      ["triangle", 130, 45, 0.25, 0.8, 0.22],
      ["sawtooth", 110, 104, 1.3, 0.14, 0.45],
      ["sawtooth", 116.5, 110, 1.3, 0.14, 0.45],
    ],
  };
  const VIBRATIONS = { land: 15, lift: 10, track: 60, outbreak: [90, 50, 90, 50, 90], epidemic: [70, 140, 220] };
  let audio, noise;

  // Browsers let sound begin only in answer to a tap or a key.
  function wake() {
    if (!cueSettings.isOn("sound") || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const type of ["click", "keydown"]) document.addEventListener(type, wake);

  function sound([wave, from, to, seconds, loudness, delay = 0]) {
    const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
    let source, voice;
    if (wave === "noise") {
      if (!noise) {
        noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
        noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
      }
      source = new AudioBufferSourceNode(audio, { buffer: noise });
      voice = source.connect(new BiquadFilterNode(audio, { type: "bandpass" }));
    } else source = voice = new OscillatorNode(audio, { type: wave });
    voice.frequency.setValueAtTime(from, start);
    voice.frequency.exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness * VOLUME, start + seconds / 12);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    voice.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }

  return (name) => {
    const tapped = navigator.userActivation?.hasBeenActive ?? true;
    if (tapped && cueSettings.isOn("vibration") && VIBRATIONS[name]) navigator.vibrate?.(VIBRATIONS[name]);
    if (navigator.userActivation?.isActive) wake();
    // Without a tap yet, sounds would pile up and all come at the first one.
    if (tapped && audio && cueSettings.isOn("sound")) SOUNDS[name].forEach(sound);
  };
})();
