// First Aid
// icons/svg/regen.svg
const { api } = game.modules.get("bedroll");
// With a target, the selected tokens treat it. With none, they are the patients.
const [selected, targets] = [canvas.tokens.controlled, [...game.user.targets]];
await (targets.length > 0 ? api.firstAid(targets, selected) : api.firstAid(selected));
