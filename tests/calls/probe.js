// Runs before the page's own code, and lets a test see what the page captures and receives.
(() => {
  const PATIENCE_MS = 60_000;
  const connections = [];
  const captured = [];
  const receivers = {};

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(...options) {
      super(...options);
      connections.push(this);
    }
  };

  const devices = navigator.mediaDevices;
  if (devices) {
    const capture = devices.getUserMedia.bind(devices);
    devices.getUserMedia = async (wishes) => {
      if (window.probe.refuseWith) throw new DOMException("", window.probe.refuseWith);
      // Echo and noise removal for several people at once is too much for a small test machine.
      const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
      const stream = await capture({ ...wishes, audio: wishes.audio && { ...wishes.audio, ...raw } });
      captured.push(...stream.getTracks());
      return stream;
    };
  }

  const open = () => connections.filter((each) => each.signalingState !== "closed");

  async function until(what, condition) {
    const deadline = performance.now() + PATIENCE_MS;
    while (!(await condition())) {
      if (performance.now() > deadline) throw new Error(`Timed out waiting until ${what}`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }

  /** The receiver whose track this element is playing. */
  function playing(selector) {
    const element = document.querySelector(selector);
    const [track] = element?.paused === false ? element.srcObject.getTracks() : [];
    return open()
      .flatMap((each) => each.getReceivers())
      .find((receiver) => receiver.track === track);
  }

  async function figure(receiver, name) {
    const reports = [...((await receiver?.getStats().catch(() => null))?.values() ?? [])];
    return reports.find(({ type }) => type === "inbound-rtp")?.[name] ?? 0;
  }

  async function rises(find, name, by) {
    let receiver;
    let start;
    await until(`${name} rises`, async () => {
      const now = await figure(find(), name);
      if (receiver !== find()) [receiver, start] = [find(), await figure(find(), name)];
      else return receiver && now - start >= by;
    });
    return receiver;
  }

  /** Remembers the receiver, so that it can be watched after the page has stopped playing it. */
  async function follow(selector, name, by) {
    receivers[selector] = await rises(() => playing(selector), name, by);
  }

  /** Time is told by another stream, so that a stalled browser cannot pass for a quiet one. */
  async function stalls(receiver, name, clock, tolerance) {
    await until(`${name} stalls`, async () => {
      const before = await figure(receiver, name);
      await rises(() => playing(clock), "packetsReceived", 40);
      return (await figure(receiver, name)) - before <= tolerance;
    });
  }

  async function routes() {
    const all = await Promise.all(open().map((each) => each.getStats()));
    return all.flatMap((stats) =>
      [...stats.values()]
        .filter(({ type }) => type === "transport")
        .map(({ selectedCandidatePairId }) => stats.get(selectedCandidatePairId))
        .map((pair) => stats.get(pair?.localCandidateId)?.candidateType),
    );
  }

  window.probe = { connections, captured, receivers, open, until, figure, rises, follow, stalls, routes };
})();
