import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { common } from "../locales/common";
import { tableText } from "../locales/table";
import { Brand } from "../screens/Page";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { People } from "./People";
import { useSitting } from "./sitting";

export function TopBar({ children }: { children?: ComponentChildren }) {
  const { table } = useSitting();
  const text = tableText();
  const open = useSignal<"log" | "people" | "menu" | null>(null);
  const close = () => (open.value = null);
  const titles = { log: text.log, people: text.players, menu: common().menu };
  const opener = (sheet: keyof typeof titles) => (
    <Button look="quiet" icon={sheet} label={titles[sheet]} onClick={() => (open.value = sheet)} />
  );
  return (
    <header class="top-bar">
      <Brand />
      {table.settings.adult && <b class="badge adult">18+</b>}
      {children}
      <nav>
        {table.phase !== "lobby" && <span class="when-narrow">{opener("log")}</span>}
        {opener("people")}
        {opener("menu")}
      </nav>
      {open.value && (
        <Dialog key={open.value} title={titles[open.value]} onClose={close}>
          {open.value === "log" && <Log />}
          {open.value === "people" && <People />}
          {open.value === "menu" && <Menu onDone={close} />}
        </Dialog>
      )}
    </header>
  );
}
