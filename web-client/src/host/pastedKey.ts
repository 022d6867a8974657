/** The key in a whole link, in the printed line around it, or alone. A terminal may have wrapped the line. */
export function keyIn(pasted: string): string {
  const joined = pasted.replace(/\s*[\r\n]+\s*/g, "");
  return /[?&](?:key|host)=([\w-]+)/.exec(joined)?.[1] ?? joined.replace(/[^\w-]/g, "");
}
