// Further Hit
// icons/svg/blood.svg
const { api } = game.modules.get("bedroll");
await api.furtherHit(canvas.tokens.controlled);
