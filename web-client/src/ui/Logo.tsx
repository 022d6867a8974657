export function Logo({ size = 28 }: { size?: number }) {
  return (
    <svg width={size} height={size} viewBox="2 2 28 28" class="lucide" aria-hidden="true">
      <path d="M29 16 13 7l4 9-4 9z" fill="var(--accent)" />
      <path d="M4 16h9M6.5 11.5h5M6.5 20.5h5" stroke="var(--warn)" stroke-width="2" stroke-linecap="round" />
    </svg>
  );
}
