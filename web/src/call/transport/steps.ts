/** Runs a connection's steps one at a time. One that fails is left to the watchdog to mend. */
export class Steps {
  private last: Promise<unknown> = Promise.resolve();
  private stopped = false;

  add(step: () => Promise<unknown>): void {
    this.last = this.last
      .then(() => this.stopped || step())
      .catch((error) => this.stopped || console.warn("A step of the call failed:", error));
  }

  stop(): void {
    this.stopped = true;
  }
}
