/** Turns a statement's stacked tabs into real ones. On paper they stay stacked. */

let count = 0;

export function makeTabs(group: HTMLElement): void {
  const panels = [...group.querySelectorAll<HTMLElement>(":scope > .tab")];
  const tabs = panels.map(tabFor);
  const list = Object.assign(document.createElement("div"), { role: "tablist" });
  list.className = "screen-only";
  list.append(...tabs);
  group.prepend(list);

  function select(chosen: number): void {
    for (const [index, tab] of tabs.entries()) {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      panels[index]?.classList.toggle("tab-closed", index !== chosen);
    }
  }

  for (const [index, tab] of tabs.entries()) {
    tab.onclick = () => select(index);
    tab.onkeydown = (event) => {
      const goal = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (goal === undefined) return;
      event.preventDefault();
      const next = (goal + tabs.length) % tabs.length;
      select(next);
      tabs[next]?.focus();
    };
  }
  select(0);
}

function tabFor(panel: HTMLElement): HTMLButtonElement {
  const id = `tab-${++count}`;
  const tab = Object.assign(document.createElement("button"), { type: "button", role: "tab", id });
  tab.append(...(panel.querySelector(".box-title")?.cloneNode(true).childNodes ?? []));
  tab.setAttribute("aria-controls", `${id}-panel`);
  Object.assign(panel, { role: "tabpanel", id: `${id}-panel` });
  panel.setAttribute("aria-labelledby", id);
  return tab;
}
