import { useSignal } from "@preact/signals";
import { api } from "../api";
import { language } from "../i18n";
import { homeText } from "../locales/home";
import { settingsText } from "../locales/settings";
import { goBy, me } from "../me";
import type { NewTable, Settings, SettingsChange, TableLink } from "../protocol.gen";
import { go } from "../router";
import { GameSettings, hasSets, Listing, Timers, WordSettings } from "../table/Settings";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { toast } from "../ui/Toasts";
import { NameField } from "./NameField";

const USUAL: Omit<Settings, "language"> = {
  mode: "teams",
  rules: "hidden_code",
  difficulty: "normal",
  use_level: true,
  use_custom: false,
  themes: [],
  adult: false,
  clue_seconds: null,
  turn_seconds: null,
  seats_locked: false,
  mute_spymasters: "guessing",
  computer_style: "careful",
  name: "",
  listed: false,
};

export function CreateTable({ onClose }: { onClose(): void }) {
  const name = useSignal(me.value?.name ?? "");
  const title = useSignal("");
  const password = useSignal("");
  const isGuest = !me.value?.username;
  const draft = useSignal<Settings>({ ...USUAL, language: language.value });

  function change(wanted: SettingsChange) {
    const next = { ...draft.value, ...wanted };
    if (next.language !== draft.value.language && hasSets(next)) {
      Object.assign(next, { themes: [], adult: false });
      toast(settingsText().setsDropped);
    }
    draft.value = { ...next, use_level: next.use_level || !hasSets(next) };
  }

  async function create() {
    await goBy(name.value);
    const body: NewTable = {
      settings: { ...draft.value, name: title.value },
      password: password.value,
      confirm: true,
    };
    go(`/t/${(await api<TableLink>("POST", "tables", body)).id}`);
  }

  const form = { settings: draft.value, change };
  return (
    <Dialog title={homeText().newTable} onClose={onClose}>
      <Form submit={homeText().createAndSit} onSubmit={create}>
        {isGuest && <NameField name={name} />}
        <WordSettings {...form} />
        <GameSettings {...form} />
        <Timers {...form} />
        <Field label={settingsText().name} value={title} codes={["bad_table_name"]} />
        <Field
          label={settingsText().password}
          value={password}
          codes={["bad_table_password"]}
          hint={settingsText().passwordHint}
        />
        <Listing {...form} locked={password.value !== ""} />
      </Form>
    </Dialog>
  );
}
