// The menus. Each is a `<details>`, which closes when the user has chosen or has turned elsewhere.

/** @param {(menu: HTMLDetailsElement) => boolean} shouldClose */
function closeMenus(shouldClose) {
  const open = [...document.querySelectorAll("details")].filter(
    (menu) => menu.matches(".menu[open]") && shouldClose(menu),
  );
  open.forEach(closeMenu);
  return open.length > 0;
}

/** The focus must not be left on something that is hidden. @param {HTMLDetailsElement} menu */
export function closeMenu(menu) {
  if (menu.open && menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  menu.open = false;
}

/** Returns whether any was open. */
export const closeAllMenus = () => closeMenus(() => true);

export function mountMenus() {
  for (const panel of document.querySelectorAll(".menu > .panel"))
    panel.parentElement?.addEventListener("toggle", () => {
      if (panel.matches("[open] > *")) panel.scrollIntoView({ block: "nearest" });
    });
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, ({ target }) =>
      closeMenus((menu) => !(target instanceof Node && menu.contains(target))),
    );
  // A list that was used with the mouse has given up the focus. One that keys are moving through has
  // not, and stays in sight.
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement)
      closeMenus((menu) => !menu.contains(document.activeElement));
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".commands button")) closeAllMenus();
  });
}
