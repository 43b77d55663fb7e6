import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { CallBar } from "../call/entry";
import { common } from "../locales/common";
import { rulesText } from "../locales/rules";
import { tableText } from "../locales/table";
import { Brand } from "../screens/Page";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Rules } from "../ui/Rules";
import { Chat, useUnread } from "./Chat";
import { Invite } from "./Invite";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { People } from "./People";
import { useSitting } from "./sitting";

export type Sheet = "chat" | "people" | "invite" | "help" | "menu";

export const sheet = signal<Sheet | null>(null);
const open = (which: Sheet | null) => (sheet.value = which);

export function TopBar({ children }: { children?: ComponentChildren }) {
  const { table } = useSitting();
  const text = tableText();
  const unread = useUnread(sheet.value === "chat");
  useEffect(() => () => void open(null), []);
  const titles: Record<Sheet, string> = {
    chat: table.game ? text.logAndChat : text.chat,
    people: text.players,
    invite: text.invite,
    help: rulesText().title,
    menu: common().menu,
  };
  const opener = (which: Exclude<Sheet, "invite">, note = "") => (
    <Button look="quiet" icon={which} label={titles[which] + note} onClick={() => open(which)} />
  );
  return (
    <header class="top-bar">
      <Brand />
      {table.settings.adult && <b class="badge adult">18+</b>}
      {children}
      <CallBar />
      <nav>
        <span class={`when-narrow ${unread ? "unread" : ""}`}>
          {opener("chat", unread ? `: ${text.unread}` : "")}
        </span>
        <span class="when-wide">{opener("people")}</span>
        {opener("help")}
        {opener("menu")}
      </nav>
      {sheet.value && (
        <Dialog key={sheet.value} title={titles[sheet.value]} onClose={() => open(null)}>
          {sheet.value === "chat" && table.game && <Log />}
          {sheet.value === "chat" && <Chat />}
          {sheet.value === "people" && <People />}
          {sheet.value === "invite" && <Invite />}
          {sheet.value === "help" && <Rules />}
          {sheet.value === "menu" && <Menu open={open} />}
        </Dialog>
      )}
    </header>
  );
}
