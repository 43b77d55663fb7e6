import type { CallReceived } from "../../protocol.gen";
import type { Signalling } from "../signalling";
import { Link } from "./link";
import { Pool } from "./pool";
import type { Health, Kind, Plan, Transport } from "./transport";

/** Each browser connects to each of the others. */
export class Mesh implements Transport {
  private readonly links = new Pool<Link>();

  constructor(private readonly signalling: Signalling) {}

  follow(plan: Plan): void {
    const partners = plan.others.filter((other) => other.speaks || plan.me.speaks);
    this.links.keep(partners.map(({ peer }) => [peer, () => this.link(peer, plan)]));
    for (const link of this.links.all) link.follow(plan);
  }

  receive({ sender, signal }: CallReceived): void {
    this.links.get(sender)?.receive(signal);
  }

  track(peer: string, kind: Kind): MediaStreamTrack | null {
    return this.links.get(peer)?.tracks.value[kind] ?? null;
  }

  health(peer: string): Health {
    // There is no link to oneself, nor between two listeners.
    return this.links.get(peer)?.watchdog.health.value ?? "connected";
  }

  close(): void {
    this.links.keep([]);
  }

  private link(to: string, plan: Plan): Link {
    return new Link(plan, plan.me.peer < to, (signal) =>
      this.signalling.send({ type: "call_send", to, signal }),
    );
  }
}
