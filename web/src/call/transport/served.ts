import { signal } from "@preact/signals";
import type { Signalling } from "../signalling";
import { Pool } from "./pool";
import { Stream, type StreamRequest } from "./stream";
import { type Health, isTrouble, KINDS, type Kind, type Plan, type Transport } from "./transport";

/**
 * Each browser uploads once, to a media server. That fixes a stream's tracks when it starts, so
 * sound and picture travel apart: turning a camera on never interrupts a voice.
 */
export class Served implements Transport {
  private readonly streams = new Pool<Stream>();
  private readonly plan = signal<Plan | null>(null);

  constructor(private readonly signalling: Signalling) {}

  follow(plan: Plan): void {
    const wanted: [string, () => Stream][] = [];
    const want = (name: string, kind: Kind, request: StreamRequest) =>
      wanted.push([name, () => new Stream(plan, kind, request, this.signalling)]);
    for (const kind of KINDS) {
      if (plan.tracks[kind]) want(kind, kind, { type: "call_upload", kind });
      for (const { streams } of plan.others) {
        const stream = streams[kind];
        if (stream) want(stream, kind, { type: "call_download", stream });
      }
    }
    this.streams.keep(wanted);
    for (const stream of this.streams.all) stream.follow(plan);
    this.plan.value = plan;
  }

  track(peer: string, kind: Kind): MediaStreamTrack | null {
    return this.streamOf(peer, kind)?.track.value ?? null;
  }

  health(peer: string): Health {
    const other = this.plan.value?.others.find((member) => member.peer === peer);
    const healths = KINDS.map((kind) => {
      const awaited = other?.[kind] ? "connecting" : "connected";
      return this.streamOf(peer, kind)?.watchdog.health.value ?? awaited;
    });
    return healths.find(isTrouble) ?? (healths.includes("connecting") ? "connecting" : "connected");
  }

  close(): void {
    this.streams.keep([]);
  }

  private streamOf(peer: string, kind: Kind): Stream | undefined {
    const plan = this.plan.value;
    if (peer === plan?.me.peer) return this.streams.get(kind);
    return this.streams.get(plan?.others.find((other) => other.peer === peer)?.streams[kind] ?? "");
  }
}
