import type { CallMember, CallReceived, CallUpload } from "../../protocol.gen";
import type { Quality } from "./quality";

export type Kind = CallUpload["kind"];
export const KINDS: Kind[] = ["audio", "video"];

export type Trouble =
  "no_answer" | "needs_relay" | "relay_unreachable" | "blocked" | "media_server";
export type Health = "connecting" | "connected" | Trouble;

export const isTrouble = (health: Health): health is Trouble =>
  health !== "connecting" && health !== "connected";

/** How things should be. A transport is given one after each change, and makes it so. */
export interface Plan {
  me: CallMember;
  others: CallMember[];
  network: RTCConfiguration;
  tracks: Record<Kind, MediaStreamTrack | null>;
  quality: Quality;
}

/** A way to carry the media. `track` and `health` read signals, so their readers stay current. */
export interface Transport {
  follow(plan: Plan): void;
  receive?(message: CallReceived): void;
  track(peer: string, kind: Kind): MediaStreamTrack | null;
  health(peer: string): Health;
  close(): void;
}
