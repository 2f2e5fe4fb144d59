// The page's few parts. All that comes from the server goes in as text.

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function report(problem: unknown): void {
  element('problem').textContent = problem instanceof Error ? problem.message : String(problem);
}

export function button(label: string, act: () => Promise<unknown>): HTMLElement {
  const made = Object.assign(document.createElement('button'), { textContent: label });
  made.onclick = () => {
    report('');
    made.disabled = true;
    void act()
      .catch(report)
      .finally(() => (made.disabled = false));
  };
  return made;
}

export function section(title: string, buttons: HTMLElement[]): HTMLElement {
  const made = Object.assign(document.createElement('section'), {
    hidden: buttons.length === 0,
    ariaLabel: title,
  });
  made.append(Object.assign(document.createElement('h2'), { textContent: title }), ...buttons);
  return made;
}

/** Leaves what is there if it reads the same, so that no button changes under a finger. */
export function fill(parent: HTMLElement, children: HTMLElement[]): void {
  if (parent.textContent !== children.map((child) => child.textContent).join(''))
    parent.replaceChildren(...children);
}
