import { useEffect } from "preact/hooks";
import { playText } from "../locales/play";
import { isMyMove } from "./Banner";
import { useSitting } from "./sitting";
import { play } from "./sounds";

/** Reaches a player who is not looking: by sound, by the tab's title, and by staying lit. */
export function Cues() {
  const sitting = useSitting();
  const myMove = isMyMove(sitting);
  const title = [myMove && playText().yourMove, sitting.table.settings.name, "Hidden Code"]
    .filter(Boolean)
    .join(" · ");

  useEffect(() => {
    document.title = title;
    return () => void (document.title = "Hidden Code");
  }, [title]);

  useEffect(() => {
    if (myMove) play("yourMove", 0.4);
  }, [myMove]);

  useWakeLock(sitting.table.phase === "playing" || sitting.connection.tv);
  return null;
}

function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The lock is lost whenever the page hides, and may be refused on a low battery.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
