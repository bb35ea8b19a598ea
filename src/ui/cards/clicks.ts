// Foundry replaces a card whole whenever anyone adds to it, and a browser drops a click whose button has gone or moved.

/** How far the pointer may wander between press and release, in pixels. */
const STEADY = 8;

/** Calls `press` for a click on the button, even if the button is taken from under the pointer half-way through. */
export function onClick(button: HTMLElement, press: (event: MouseEvent) => void): void {
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    press(event);
  });
  button.addEventListener("mousedown", (down) => {
    if (down.button !== 0) return;
    const release = (up: MouseEvent): void => {
      const isSteady = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) <= STEADY;
      if (isSteady && !up.composedPath().includes(button)) press(up);
    };
    button.ownerDocument.addEventListener("mouseup", release, { once: true, capture: true });
  });
}

/** Gives the keyboard's focus to the twin in `next` of the button that has it in the card that is being replaced. */
export function keepFocus(messageId: string, next: HTMLElement): void {
  const focused = document.querySelector<HTMLElement>(`[data-message-id="${messageId}"] button[data-action]:focus`);
  if (!focused) return;
  const keyOf = (button: HTMLElement): string =>
    [button.dataset.action, button.closest<HTMLElement>("[data-step]")?.dataset.step, button.dataset.answer].join();
  const twin = [...next.querySelectorAll<HTMLElement>("button[data-action]")].find(
    (button) => keyOf(button) === keyOf(focused),
  );
  setTimeout(() => {
    if (document.activeElement === document.body) twin?.focus({ preventScroll: true });
  });
}
