// Death Roll
// icons/svg/skull.svg
const { api } = game.modules.get("bedroll");
await api.deathRoll(canvas.tokens.controlled);
