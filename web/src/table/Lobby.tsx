import { settingsText } from "../locales/settings";
import { tableText } from "../locales/table";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Choice";
import { CustomWords } from "./CustomWords";
import { Invite } from "./Invite";
import { GameSettings, Timers, useTableSettings, WordSettings } from "./Settings";
import { useSitting } from "./sitting";
import { Onlookers, Teams } from "./Teams";
import { TopBar } from "./TopBar";

export function Lobby() {
  const { table, you, act } = useSitting();
  const text = tableText();
  const unseated = table.players.filter((player) => !player.role);
  const watchers = unseated.filter((player) => player.watching);
  return (
    <div class="page lobby">
      <TopBar />
      <main>
        <div class="stack">
          <section class="panel stack">
            <h2>{text.invite}</h2>
            <Invite />
          </section>
          <div>
            <h1>{text.lobby}</h1>
            <p class="hint">{text.lobbyHint}</p>
          </div>
          <Teams />
          <Onlookers title={text.undecided} players={unseated.filter((p) => !p.watching)} />
          <Onlookers title={text.spectators} players={watchers} />
          {!watchers.some((player) => player.id === you.id) && (
            <div class="row">
              <Button look="small" icon="eye" onClick={() => act({ type: "watch" })}>
                {text.watch}
              </Button>
            </div>
          )}
        </div>
        <LobbySettings />
        <StartBar />
      </main>
    </div>
  );
}

function LobbySettings() {
  const { you } = useSitting();
  const form = useTableSettings();
  const text = settingsText();
  return (
    <section class="panel stack lobby-settings">
      <h2>{text.title}</h2>
      {!you.host && <p class="hint">{text.hostDecides}</p>}
      <fieldset class="stack" disabled={!you.host}>
        <WordSettings {...form} />
        <CustomWords {...form} />
        <GameSettings {...form} />
        <Timers {...form} />
        <Toggle
          on={form.settings.seats_locked}
          onChange={(seats_locked) => form.change({ seats_locked })}
        >
          {text.lockSeats}
        </Toggle>
      </fieldset>
    </section>
  );
}

function StartBar() {
  const { table, names, can, act, sending } = useSitting();
  const text = tableText();
  return (
    <div class="start-bar">
      {can("start") ? (
        <Button
          look="primary"
          icon="play"
          disabled={sending("start")}
          onClick={() => act({ type: "start" })}
        >
          {text.start}
        </Button>
      ) : (
        <p>{text.waitingFor(names.person(table.host))}</p>
      )}
    </div>
  );
}
