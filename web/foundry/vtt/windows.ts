// Foundry's interface: language, notifications, dialogs, a window and a toolbar button.

/** A string of lang/en.json, as plain text. */
export const say = (key: string, values: Record<string, string | number> = {}): string =>
  game.i18n.format(`BEDROLL.${key}`, values as Record<string, string>);

export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

/** An element whose children are nodes or plain text, so that no name is ever read as HTML. */
export function element(
  tag: string,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export interface Choice<Name> {
  choice: Name;
  fields: Record<string, string>;
}

/** Ask in a dialog. `choices` maps each answer to its label. Nothing if it is closed. */
export async function choose<Name extends string>(
  title: string,
  body: HTMLElement[],
  choices: Record<Name, string>,
): Promise<Choice<Name> | undefined> {
  const buttons = Object.entries<string>(choices).map(([action, label], index) => ({
    action,
    label,
    default: index === 0,
    callback: (_: Event, { form }: HTMLButtonElement) => ({
      choice: action,
      fields: Object.fromEntries(new FormData(form ?? undefined)),
    }),
  }));
  const content = element("div", { class: "bedroll-dialog" }, ...body).outerHTML;
  const options = { window: { title }, content, buttons, rejectClose: false };
  return (
    ((await foundry.applications.api.DialogV2.wait(options)) as Choice<Name> | null) ?? undefined
  );
}

/** A window. `draw` fills the element that it is given, and returns what empties it. */
export function makeWindow(draw: (into: HTMLElement) => () => void): { open(): Promise<unknown> } {
  class Panel extends foundry.applications.api.ApplicationV2 {
    static override DEFAULT_OPTIONS = {
      id: "bedroll-panel",
      classes: ["bedroll-panel"],
      window: { title: "BEDROLL.panel.title", icon: "fa-solid fa-campground", resizable: true },
      position: { width: 420, height: 660 },
    };
    #empty?: () => void;

    protected override async _renderHTML() {
      return element("div", { class: "bedroll-root" });
    }

    protected override _replaceHTML(root: HTMLElement, content: HTMLElement) {
      if (this.#empty) return;
      content.replaceChildren(root);
      this.#empty = draw(root);
    }

    protected override _onClose() {
      this.#empty?.();
      this.#empty = undefined;
    }
  }
  const panel = new Panel();
  return { open: () => panel.render({ force: true }) };
}

export function addToolbarButton(onClick: () => void): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.bedroll = {
      name: "bedroll",
      title: "BEDROLL.panel.title",
      icon: "fa-solid fa-campground",
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: true,
      onChange: onClick,
    };
  });
}

export const selectedTokens = (): unknown[] => canvas.tokens?.controlled ?? [];

export const theme = () => (document.body.classList.contains("theme-light") ? "light" : "dark");
