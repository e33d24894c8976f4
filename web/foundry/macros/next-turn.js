// Next Turn
// icons/svg/clockwork.svg
const { api } = game.modules.get("bedroll");
await api.call({ do: "wait", turns: 1 });
