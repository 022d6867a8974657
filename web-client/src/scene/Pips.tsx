const MOST_PIPS = 10;

/** Hull plates, the lost ones cracked open. Too many to count at a glance become a bar. */
export function Pips({ left, of }: { left: number; of: number }) {
  if (of > MOST_PIPS) return <Bar left={left} of={of} />;
  return (
    <span class="pips">
      {Array.from({ length: of }, (_, index) => (
        <svg
          key={index}
          class={index < left ? "pip" : "pip pip-cracked"}
          viewBox="0 0 20 22"
          aria-hidden="true"
        >
          <path d="M10 1 2 5.5v11l8 4.5-2-7 4-4-3-4z" />
          <path d="M10 1l8 4.5v11L10 21l-2-7 4-4-3-4z" />
        </svg>
      ))}
    </span>
  );
}

export function Bar({ left, of }: { left: number; of: number }) {
  return (
    <span class="level">
      <span style={{ width: `${Math.min(100, (100 * left) / Math.max(of, 1))}%` }} />
    </span>
  );
}
