import type { Command } from "../connection/connection";
import { settingsText } from "../locales/settings";
import { tableText } from "../locales/table";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Choice";
import { confirmed } from "../ui/Dialog";
import { Preferences } from "../ui/Preferences";
import { Invite } from "./Invite";
import { Timers, useTableSettings } from "./Settings";
import { useSitting } from "./sitting";

export function Menu({ onDone }: { onDone(): void }) {
  const { table, you, can, act } = useSitting();
  const form = useTableSettings();
  const text = tableText();
  const playing = table.phase === "playing";

  function send(command: Command) {
    onDone();
    return act(command);
  }

  async function abandon() {
    const question = { title: text.abandonQuestion, detail: text.abandonDetail, yes: text.newGame };
    if (await confirmed(question)) send({ type: "new_game", game: table.game });
  }

  async function standUp() {
    const question = { title: text.standUp, detail: text.standUpDetail, yes: text.standUp };
    if (await confirmed(question)) send({ type: "watch" });
  }

  async function leave() {
    if (!(await confirmed({ title: text.leave, detail: text.leaveDetail, yes: text.leave })))
      return;
    if (await send({ type: "leave" })) go("/");
  }

  return (
    <>
      {you.host && playing && (
        <>
          <div class="row fill">
            {can("pause") ? (
              <Button icon="pause" onClick={() => send({ type: "pause" })}>
                {text.pause}
              </Button>
            ) : (
              <Button icon="play" onClick={() => send({ type: "resume" })}>
                {text.resume}
              </Button>
            )}
            <Button icon="again" onClick={abandon}>
              {text.newGame}
            </Button>
          </div>
          <Timers {...form} />
          <Toggle
            on={form.settings.seats_locked}
            onChange={(seats_locked) => form.change({ seats_locked })}
          >
            {settingsText().lockSeats}
          </Toggle>
          <hr />
        </>
      )}
      <Invite />
      <hr />
      <Preferences />
      <hr />
      <div class="row fill">
        {playing && you.role && (
          <Button icon="eye" onClick={standUp}>
            {text.standUp}
          </Button>
        )}
        <Button icon="exit" onClick={leave}>
          {text.leave}
        </Button>
      </div>
    </>
  );
}
