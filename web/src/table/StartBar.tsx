import { useSignal } from "@preact/signals";
import { Refusal } from "../api";
import { explain } from "../locales/refusals";
import { tableText } from "../locales/table";
import type { ErrorCode } from "../nouns";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Toasts";
import { useSitting } from "./sitting";

const SHORT_HANDED: ErrorCode[] = ["too_few_players", "team_too_small"];

export function StartBar() {
  const { table, connection, names, can, sending } = useSitting();
  const text = tableText();
  const shortage = useSignal<Refusal | null>(null);

  async function start() {
    try {
      await connection.send({ type: "start" });
    } catch (error) {
      if (error instanceof Refusal && SHORT_HANDED.includes(error.code)) shortage.value = error;
      else toast(explain(error), true);
    }
  }

  return (
    <div class="start-bar">
      {can("start") ? (
        <Button look="primary" icon="play" disabled={sending("start")} onClick={start}>
          {text.start}
        </Button>
      ) : (
        <p>{text.waitingFor(names.person(table.host))}</p>
      )}
      {shortage.value && <OtherWays why={shortage.value} onClose={() => (shortage.value = null)} />}
    </div>
  );
}

/** Rather than only refusing to start, offers what this many people can play. */
function OtherWays({ why, onClose }: { why: Refusal; onClose(): void }) {
  const { table, act } = useSitting();
  const text = tableText();
  const ready = table.players.filter((player) => player.connected && !player.watching).length;
  const modes = (["shared_operative", "coop"] as const).filter(
    (mode) => mode !== table.settings.mode && ready >= (mode === "coop" ? 2 : 3),
  );

  async function playAs(mode: (typeof modes)[number]) {
    onClose();
    if (await act({ type: "configure", settings: { mode } })) act({ type: "start" });
  }

  function playWithComputers() {
    onClose();
    act({ type: "start", fill_with_computers: true });
  }

  return (
    <Dialog title={text.tooFew} onClose={onClose}>
      <p>
        {why.code === "team_too_small" && `${explain(why)} `}
        {text.tooFewDetail}
      </p>
      {modes.map((mode) => (
        <Button key={mode} icon="people" onClick={() => playAs(mode)}>
          {text.playMode[mode]}
        </Button>
      ))}
      <Button icon="computer" onClick={playWithComputers}>
        {text.fillSeats}
      </Button>
      <Button look="quiet" onClick={onClose}>
        {text.keepWaiting}
      </Button>
    </Dialog>
  );
}
