import { signal } from "@preact/signals";

const SAMPLE_MS = 80;
const SPEECH_LEVEL = 0.015;
/** Bridges the pauses between words. */
const LINGER_MS = 500;

/** Tells who is speaking, from the sound that is really played. */
export class Meter {
  readonly speaking = signal<string[]>([]);
  private readonly context = new AudioContext({ latencyHint: "playback" });
  private readonly ears = new Set<{ user: string; analyser: AnalyserNode; heardAt: number }>();
  private readonly samples = new Float32Array(4096);
  private readonly timer = setInterval(() => this.sample(), SAMPLE_MS);

  /** Returns the way to stop listening. */
  listen(user: string, track: MediaStreamTrack): () => void {
    const source = this.context.createMediaStreamSource(new MediaStream([track]));
    const analyser = new AnalyserNode(this.context, { fftSize: this.samples.length });
    const ear = { user, analyser, heardAt: -Infinity };
    source.connect(analyser);
    this.ears.add(ear);
    this.wake();
    return () => {
      source.disconnect();
      this.ears.delete(ear);
    };
  }

  /** A context that was made before any gesture starts suspended. */
  wake(): void {
    if (this.context.state === "suspended") this.context.resume().catch(() => {});
  }

  close(): void {
    clearInterval(this.timer);
    this.context.close();
  }

  private sample(): void {
    const now = performance.now();
    for (const ear of this.ears) {
      ear.analyser.getFloatTimeDomainData(this.samples);
      const power = this.samples.reduce((sum, sample) => sum + sample * sample, 0);
      if (Math.sqrt(power / this.samples.length) > SPEECH_LEVEL) ear.heardAt = now;
    }
    const users = [...this.ears].filter((ear) => now - ear.heardAt < LINGER_MS).map((e) => e.user);
    if (users.join() !== this.speaking.value.join()) this.speaking.value = users;
  }
}
