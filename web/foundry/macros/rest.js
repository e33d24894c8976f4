// Rest
// icons/svg/sleep.svg
const { api } = game.modules.get("bedroll");
// With no token selected, the whole party rests.
await api.rest(canvas.tokens.controlled);
