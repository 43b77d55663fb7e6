import { signal } from "@preact/signals";
import { api } from "./api";
import type { Me, Profile, SignedIn } from "./protocol.gen";

export const me = signal<Profile | null>(null);

export async function loadMe(): Promise<void> {
  me.value = (await api<Me>("GET", "me")).user;
}

/** Makes a guest of a visitor who is nobody yet. */
export async function ensureSomebody(name: string): Promise<void> {
  // Another tab may have become somebody meanwhile, and must not lose its cookie.
  if (!me.value) await loadMe();
  me.value ??= (await api<SignedIn>("POST", "guests", { name })).user;
}
