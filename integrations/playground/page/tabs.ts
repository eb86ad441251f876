/** Makes the buttons of a tab list answer to clicks and arrow keys. Gives a function that chooses a tab by its value. */
export function setUpTabs<Value extends string>(
  list: HTMLElement,
  chosen: (value: Value) => void,
): (value: Value) => void {
  const tabs = [...list.querySelectorAll("button")];
  const choose = (value: Value): void => {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab.value === value);
      tab.tabIndex = tab.value === value ? 0 : -1;
    }
    chosen(value);
  };
  tabs.forEach((tab, index) => {
    tab.onclick = () => choose(tab.value as Value);
    tab.onkeydown = (event) => {
      const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
      if (!(event.key in targets)) return;
      event.preventDefault();
      const next = tabs.at(targets[event.key] % tabs.length);
      next?.focus();
      next?.click();
    };
  });
  return choose;
}
