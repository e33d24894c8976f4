// Party Panel
// icons/svg/book.svg
const { api } = game.modules.get("bedroll");
await api.openPanel();
