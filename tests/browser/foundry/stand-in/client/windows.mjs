// Windows, dialogs, notifications and the toolbar.
import { Hooks } from "./hooks.mjs";

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function frame(title, classes, onClose) {
  const name = game.i18n.localize(title);
  const close = element(
    "button",
    { type: "button", ariaLabel: "Close Window", onclick: onClose },
    "×",
  );
  const header = element("header", { className: "window-header" }, name, close);
  const content = element("section", { className: "window-content" });
  const className = ["application", ...classes].join(" ");
  const window = element("div", { className, role: "dialog", ariaLabel: name }, header, content);
  document.body.append(window);
  return { window, content };
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = {};
  #frame = null;

  constructor(options = {}) {
    this.options = { classes: [], ...this.constructor.DEFAULT_OPTIONS, ...options };
  }

  get rendered() {
    return this.#frame !== null;
  }
  get element() {
    return this.#frame?.window;
  }

  async _prepareContext() {
    return {};
  }
  async _onRender() {}
  _onClose() {}

  async render(options = {}) {
    if (!this.rendered && !options.force) return this;
    const context = await this._prepareContext(options);
    const result = await this._renderHTML(context, options);
    const { window, classes, position, id } = this.options;
    this.#frame ??= frame(window.title, classes, () => this.close());
    this.element.id = id;
    for (const side of ["width", "height"]) this.element.style[side] = `${position[side]}px`;
    this._replaceHTML(result, this.#frame.content, options);
    await this._onRender(context, options);
    return this;
  }

  async close() {
    this.#frame?.window.remove();
    this.#frame = null;
    this._onClose({});
    return this;
  }
}

export const DialogV2 = {
  wait: ({ window: { title }, content, buttons, rejectClose = false }) =>
    new Promise((resolve, reject) => {
      const dialog = frame(title, ["dialog"], () => {
        dialog.window.remove();
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(null);
      });
      const footer = element("footer", { className: "form-footer" });
      for (const { action, label } of buttons) {
        footer.append(element("button", { value: action }, game.i18n.localize(label)));
      }
      const form = element("form", { innerHTML: content }, footer);
      form.onsubmit = async (event) => {
        event.preventDefault();
        const { action, callback } = buttons.find((each) => each.action === event.submitter.value);
        resolve((await callback?.(event, event.submitter, dialog)) ?? action);
        dialog.window.remove();
      };
      dialog.content.append(form);
    }),

  confirm: (options) =>
    DialogV2.wait({
      ...options,
      buttons: [
        { action: "yes", label: "Yes", callback: () => true, ...options.yes },
        { action: "no", label: "No", callback: () => false, ...options.no },
      ],
    }),

  prompt: (options) =>
    DialogV2.wait({ ...options, buttons: [{ action: "ok", label: "Confirm", ...options.ok }] }),
};

// A notification is HTML, so that a module which fails to escape a name is caught.
const notify = (className) => (innerHTML) =>
  document.getElementById("notifications").append(element("li", { className, innerHTML }));

export const notifications = { info: notify("info"), warn: notify("warn"), error: notify("error") };

export function renderControls() {
  const controls = { tokens: { name: "tokens", activeTool: "select", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  for (const group of Object.values(controls)) {
    if (!group.activeTool) throw new Error(`The group ${group.name} has no activeTool`);
    for (const tool of Object.values(group.tools).filter((each) => each.visible !== false)) {
      const onclick = (event) => tool.onChange(event, true);
      const button = element("button", { onclick }, game.i18n.localize(tool.title));
      document.getElementById("controls").append(button);
    }
  }
}
