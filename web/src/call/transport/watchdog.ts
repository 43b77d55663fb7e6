import { signal } from "@preact/signals";
import type { Health, Trouble } from "./transport";

/** Most interruptions end by themselves within this. */
const GRACE_MS = 2500;
const FIRST_PATIENCE_MS = 10_000;
const LONGEST_PATIENCE_MS = 30_000;

/** Has a connection tried again for as long as it is not up, and says what seems to be wrong. */
export class Watchdog {
  readonly health = signal<Health>("connecting");
  private patience = FIRST_PATIENCE_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly retry: () => void,
    private readonly diagnose: () => Trouble,
  ) {
    this.wait();
  }

  notice(state: RTCPeerConnectionState): void {
    if (state === "connected") {
      this.stop();
      this.patience = FIRST_PATIENCE_MS;
      this.health.value = "connected";
    } else if (this.health.value === "connected") {
      this.health.value = "connecting";
      this.timer = setTimeout(() => this.tryAgain(), GRACE_MS);
    } else if (state === "failed") {
      this.health.value = this.diagnose();
    }
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private wait(): void {
    this.timer = setTimeout(() => {
      this.health.value = this.diagnose();
      // A slow device may only need longer, and each new try starts from nothing.
      this.patience = Math.min(this.patience * 1.5, LONGEST_PATIENCE_MS);
      this.tryAgain();
    }, this.patience);
  }

  private tryAgain(): void {
    this.wait();
    this.retry();
  }
}
