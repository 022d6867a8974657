/**
 * Whether every field within has reached the draft, which a number out of range and a picture on its way have
 * not. If one has not, the browser says so at that field.
 */
export function isSound(within: HTMLElement | null): boolean {
  const field = within?.querySelector<HTMLInputElement>("input:invalid");
  field?.closest("details")?.setAttribute("open", "");
  return field?.reportValidity() ?? true;
}
