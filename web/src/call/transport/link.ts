import { signal } from "@preact/signals";
import type { CallSend, IceCandidate } from "../../protocol.gen";
import { feed, preferCommonCodec } from "./quality";
import { Steps } from "./steps";
import { KINDS, type Kind, type Plan, type Trouble } from "./transport";
import { Watchdog } from "./watchdog";

type Signal = CallSend["signal"];

const BATCH_MS = 60;
const BATCH_SIZE = 32;
/** A request for an offer that comes this soon after one has crossed it on the way. */
const CROSSING_MS = 2000;

/**
 * The connection to one other browser. Offers cannot collide, because only one side makes them.
 * The first has room for sound and picture both ways, so another is needed only to restart ICE.
 */
export class Link {
  readonly tracks = signal<Partial<Record<Kind, MediaStreamTrack>>>({});
  readonly watchdog = new Watchdog(
    () => this.restart(),
    () => this.diagnose(),
  );
  private readonly connection: RTCPeerConnection;
  private readonly steps = new Steps();
  private readonly unsent: IceCandidate[] = [];
  private round = 0;
  private offeredAt = -Infinity;
  private foundRelay = false;

  constructor(
    private plan: Plan,
    private readonly offers: boolean,
    private readonly send: (signal: Signal) => void,
  ) {
    const connection = (this.connection = new RTCPeerConnection(plan.network));
    connection.onconnectionstatechange = () => this.watchdog.notice(connection.connectionState);
    connection.onicecandidate = ({ candidate }) => candidate?.candidate && this.found(candidate);
    connection.ontrack = ({ track }) => {
      this.tracks.value = { ...this.tracks.value, [track.kind]: track };
    };
    if (!offers) return;
    for (const kind of KINDS) preferCommonCodec(connection.addTransceiver(kind));
    this.steps.add(() => this.offer());
  }

  follow(plan: Plan): void {
    this.plan = plan;
    this.steps.add(() => this.feed());
  }

  receive(signal: Signal): void {
    this.steps.add(() => this.take(signal));
  }

  close(): void {
    this.watchdog.stop();
    this.steps.stop();
    this.connection.close();
  }

  private async take(signal: Signal): Promise<void> {
    if (signal.type === "candidates") {
      // Those of an earlier round are refused, and rightly.
      await Promise.allSettled(signal.candidates.map((c) => this.connection.addIceCandidate(c)));
    } else if (!this.offers) {
      if (signal.type === "offer") await this.answer(signal.round, signal.sdp);
    } else if (signal.type === "answer" && signal.round === this.round) {
      await this.connection.setRemoteDescription({ type: "answer", sdp: signal.sdp });
      await this.feed();
    } else if (signal.type === "restart" && performance.now() - this.offeredAt > CROSSING_MS) {
      await this.offer();
    }
  }

  private async offer(): Promise<void> {
    this.renew();
    const offer = await this.connection.createOffer({ iceRestart: this.round > 0 });
    await this.connection.setLocalDescription(offer);
    this.offeredAt = performance.now();
    this.send({ type: "offer", round: ++this.round, sdp: offer.sdp ?? "" });
  }

  private async answer(round: number, sdp: string): Promise<void> {
    this.renew();
    await this.connection.setRemoteDescription({ type: "offer", sdp });
    for (const transceiver of this.transceivers) transceiver.direction = "sendrecv";
    const answer = await this.connection.createAnswer();
    await this.connection.setLocalDescription(answer);
    this.send({ type: "answer", round, sdp: answer.sdp ?? "" });
    await this.feed();
  }

  /** A new round gathers candidates afresh, for which the relay wants current credentials. */
  private renew(): void {
    this.foundRelay = false;
    this.connection.setConfiguration({
      ...this.connection.getConfiguration(),
      iceServers: this.plan.network.iceServers,
    });
  }

  /** No more than two, lest a greedy offer make us upload many copies. */
  private get transceivers(): RTCRtpTransceiver[] {
    return this.connection.getTransceivers().slice(0, KINDS.length);
  }

  private async feed(): Promise<void> {
    for (const { sender, receiver } of this.transceivers) {
      await feed(sender, this.plan.tracks[receiver.track.kind as Kind], this.plan.quality);
    }
  }

  private found({ candidate, sdpMid, usernameFragment, type }: RTCIceCandidate): void {
    this.foundRelay ||= type === "relay";
    if (this.unsent.push({ candidate, sdpMid, usernameFragment }) > 1) return;
    // As a step, so that candidates never overtake the description that they belong to.
    setTimeout(() => this.steps.add(async () => this.flush()), BATCH_MS);
  }

  private flush(): void {
    while (this.unsent.length > 0) {
      this.send({ type: "candidates", candidates: this.unsent.splice(0, BATCH_SIZE) });
    }
  }

  private restart(): void {
    if (this.offers) this.steps.add(() => this.offer());
    else this.send({ type: "restart" });
  }

  private diagnose(): Trouble {
    if (!this.connection.remoteDescription) return "no_answer";
    if (!this.plan.network.iceServers?.some(({ credential }) => credential)) return "needs_relay";
    return this.foundRelay ? "blocked" : "relay_unreachable";
  }
}
