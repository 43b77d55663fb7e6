import type { Profile } from "../protocol.gen";

/** A name with what tells its bearer from a namesake. */
export function PersonName({ person }: { person: Profile }) {
  return (
    <span>
      <bdi>{person.name}</bdi> <bdi class="hint">{handleOf(person)}</bdi>
    </span>
  );
}

export const handleOf = ({ id, username }: Profile) =>
  username ? `@${username}` : `#${id.slice(0, 4)}`;
