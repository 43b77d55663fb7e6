const MICROPHONE = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3";
const CAMERA = "M3 7h12v10H3zM15 11l6-3v8l-6-3";
const STROKE = "M3 3l18 18";

const PATHS = {
  microphone: MICROPHONE,
  noMicrophone: MICROPHONE + STROKE,
  camera: CAMERA,
  noCamera: CAMERA + STROKE,
  headphones: "M4 14v-2a8 8 0 0 1 16 0v2M4 14h3v6H4zM17 14h3v6h-3z",
  hangUp: "M2 13c5-6 15-6 20 0l-2 3-4-1v-3q-4-1.5-8 0v3l-4 1z",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
  waiting: "M7 3h10v4l-10 10v4h10v-4L7 7z",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
} as const;

export type CallIconName = keyof typeof PATHS;

export function CallIcon({ name }: { name: CallIconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
