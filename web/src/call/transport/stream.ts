import { signal } from "@preact/signals";
import type { CallDownload, CallUpload } from "../../protocol.gen";
import type { Signalling } from "../signalling";
import { feed, preferCommonCodec } from "./quality";
import { Steps } from "./steps";
import type { Kind, Plan } from "./transport";
import { Watchdog } from "./watchdog";

export type StreamRequest = Omit<CallUpload, "sdp"> | Omit<CallDownload, "sdp">;

/** One track to or from the media server. That cannot restart ICE, so mending means starting over. */
export class Stream {
  readonly track = signal<MediaStreamTrack | null>(null);
  readonly watchdog = new Watchdog(
    () => this.open(),
    () => "media_server",
  );
  private current: { connection: RTCPeerConnection; steps: Steps } | undefined;

  constructor(
    private plan: Plan,
    private readonly kind: Kind,
    private readonly request: StreamRequest,
    private readonly signalling: Signalling,
  ) {
    this.open();
  }

  follow(plan: Plan): void {
    this.plan = plan;
    const [sender] = this.current?.connection.getSenders() ?? [];
    if (!sender || this.request.type !== "call_upload") return;
    this.current?.steps.add(() => feed(sender, plan.tracks[this.kind], plan.quality));
  }

  close(): void {
    this.watchdog.stop();
    this.hangUp();
  }

  private open(): void {
    this.hangUp();
    const connection = new RTCPeerConnection(this.plan.network);
    const direction = this.request.type === "call_upload" ? "sendonly" : "recvonly";
    preferCommonCodec(connection.addTransceiver(this.kind, { direction }));
    connection.onconnectionstatechange = () => this.watchdog.notice(connection.connectionState);
    connection.ontrack = ({ track }) => (this.track.value = track);
    this.current = { connection, steps: new Steps() };
    this.current.steps.add(() => this.negotiate(connection));
    this.follow(this.plan);
  }

  // The offer waits for no candidates: the server learns our address from our first packet.
  private async negotiate(connection: RTCPeerConnection): Promise<void> {
    const offer = await connection.createOffer();
    await connection.setLocalDescription(offer);
    const sdp = await this.signalling.offer({ ...this.request, sdp: offer.sdp ?? "" });
    if (connection.signalingState === "closed") return;
    if (sdp) await connection.setRemoteDescription({ type: "answer", sdp });
    else this.watchdog.notice("failed");
  }

  private hangUp(): void {
    this.current?.steps.stop();
    this.current?.connection.close();
  }
}
