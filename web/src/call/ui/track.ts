import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for the audio or video element that is to carry this track. */
export function useTrack<Media extends HTMLMediaElement>(
  track: MediaStreamTrack,
): RefObject<Media | null> {
  const media = useRef<Media>(null);
  useLayoutEffect(() => {
    const element = media.current as Media;
    element.srcObject = new MediaStream([track]);
    return () => {
      element.srcObject = null;
    };
  }, [track]);
  return media;
}
