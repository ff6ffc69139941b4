// Builds the page's parts. Strings only ever become text nodes, never markup.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Unlike `disabled`, this keeps the keyboard's focus on a button that has just run out of use. */
export function setUsable(id: string, isUsable: boolean): void {
  byId(id).ariaDisabled = String(!isUsable);
}

export function onPress(id: string, act: () => unknown): void {
  const button = byId(id);
  button.addEventListener("click", () => button.ariaDisabled === "true" || act());
}

/** A view's headline, the notes under it, and whether it has an answer to show. */
export function announce(
  view: string,
  headline: string,
  notes: string[],
  isAnswered: boolean,
): void {
  byId(`${view}-headline`).textContent = headline;
  byId(`${view}-headline`).classList.remove("problem");
  byId(`${view}-notes`).textContent = notes.join(" ");
  byId(`${view}-answer`).hidden = !isAnswered;
}

export function complain(view: string, error: unknown): void {
  announce(view, (error as Error).message, [], false);
  byId(`${view}-headline`).classList.add("problem");
}
