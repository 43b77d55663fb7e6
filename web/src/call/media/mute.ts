import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { kept } from "../memory";

/** By its place on the keyboard, so that it works in the Russian layout too. */
const TALK_KEY = "KeyV";

const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range])");

/** Muting and push to talk. The track stays but carries silence, so that speech starts at once. */
export class Mute {
  readonly muted = signal(false);
  readonly pushToTalk = kept("localStorage", "push-to-talk", false);
  readonly held = signal(false);
  /** What the others are told. Holding and releasing is too frequent to be news. */
  readonly shown = computed(() => this.muted.value && !this.pushToTalk.value);
  private readonly closed = new AbortController();

  constructor(microphone: ReadonlySignal<MediaStreamTrack | null>) {
    const stop = effect(() => {
      const live = this.pushToTalk.value ? this.held.value : !this.muted.value;
      if (microphone.value) microphone.value.enabled = live;
    });
    const until = { signal: this.closed.signal };
    until.signal.addEventListener("abort", stop);
    addEventListener("keydown", (event) => this.press(event), until);
    addEventListener("keyup", (event) => event.code === TALK_KEY && this.hold(false), until);
    // A key that is released in another window sends no event here.
    addEventListener("blur", () => this.hold(false), until);
  }

  hold(held: boolean): void {
    this.held.value = held;
  }

  close(): void {
    this.closed.abort();
  }

  private press(event: KeyboardEvent): void {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (event.code === TALK_KEY && !shortcut && !isTyping(event)) this.hold(true);
  }
}
