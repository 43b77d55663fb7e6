import { signal } from "@preact/signals";

/** Connections by name: opened when they become wanted, and closed when they cease to be. */
export class Pool<T extends { close(): void }> {
  private readonly open = signal(new Map<string, T>());

  get(name: string): T | undefined {
    return this.open.value.get(name);
  }

  get all(): T[] {
    return [...this.open.value.values()];
  }

  keep(wanted: [name: string, make: () => T][]): void {
    const before = this.open.value;
    const after = new Map(wanted.map(([name, make]) => [name, before.get(name) ?? make()]));
    const surplus = [...before].filter(([name]) => !after.has(name));
    for (const [, connection] of surplus) connection.close();
    if (surplus.length > 0 || after.size !== before.size) this.open.value = after;
  }
}
