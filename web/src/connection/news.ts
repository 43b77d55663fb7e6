import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { loadMe, me } from "../me";
import type { ServerMessage } from "../protocol.gen";
import { Line } from "./line";
import { reloadFor } from "./upgrade";

/** Each rises when what it names should be fetched again. */
export const changes = { tables: signal(0), invitations: signal(0) };

const refetchMe = () => loadMe().catch(() => {});

/** For a socket that has just opened: whatever happened before that went unheard. */
export function refetchAll(): void {
  changes.tables.value++;
  changes.invitations.value++;
}

/** What any socket may bring, a table's or the site's. */
export function hearSiteNews(message: ServerMessage): void {
  if (message.type === "changed") {
    if (message.what === "me") refetchMe();
    else changes[message.what].value++;
  }
  if (message.type === "pong" && message.build !== document.documentElement.dataset.build) {
    reloadFor(message.build);
  }
}

/** Keeps a page that is not at a table up to date. */
export function useSiteNews(): void {
  useEffect(() => {
    const line = new Line("socket", {
      opened: refetchAll,
      heard: hearSiteNews,
      dropped: refetchMe,
    });
    return () => line.end();
  }, [me.value?.id]);
}
