// Magical Healing
// icons/svg/heal.svg
const { api } = game.modules.get("bedroll");
await api.magicalHealing(canvas.tokens.controlled);
