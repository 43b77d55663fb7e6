import type { Command } from "../connection/connection";
import { settingsText } from "../locales/settings";
import { tableText } from "../locales/table";
import { go } from "../router";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { Preferences } from "../ui/Preferences";
import { Access } from "./Access";
import { TableManners, Timers, useTableSettings } from "./Settings";
import { useSitting } from "./sitting";
import type { Sheet } from "./TopBar";

export function Menu({ open }: { open(sheet: Sheet | null): void }) {
  const { table, you, can, act } = useSitting();
  const form = useTableSettings();
  const text = tableText();
  const playing = table.phase === "playing";

  function send(command: Command) {
    open(null);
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
      <div class="row fill">
        <Button icon="link" onClick={() => open("invite")}>
          {text.invite}
        </Button>
        <Button icon="people" onClick={() => open("people")}>
          {text.players}
        </Button>
      </div>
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
          <details>
            <summary>{settingsText().more}</summary>
            <div class="stack">
              <TableManners {...form} />
              <Access {...form} />
            </div>
          </details>
          <hr />
        </>
      )}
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
