/** For a panel's `ref`. One that replaces the button which led to it takes the focus that would otherwise be lost. */
export function catchFocus(panel: HTMLElement | null): void {
  if (document.activeElement === document.body) panel?.focus();
}
