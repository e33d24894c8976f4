/** What differs between worlds, and each fact about Foundry that no public source confirms. */
export const DEFAULTS = {
  generation: 13,
  systemId: "ose",
  /** The route prefix, such as "/game1". */
  prefix: "",
  /** Module files come from a second origin, as on The Forge. */
  otherOrigin: false,
  /** False takes away what a plain-http LAN address lacks. */
  secureContext: true,
  libWrapper: false,
  diceSoNice: false,
  /** Interactive rolls wait for a person to type the faces. */
  typedDice: false,
  /** `updateActor` fires twice for one change, as one system's users have seen. */
  hooksTwice: false,
  /** Milliseconds that the server takes over each request. */
  latency: 2,

  // Unconfirmed.
  /** The `modifyTokenAttribute` hook is given the actor. */
  barHookHasActor: true,
  /** A bar edit returns at once when its clamped result, not its unclamped one, is no change. */
  barClampsFirst: false,
  /** A socket message reaches the sender's other tabs. */
  socketReachesOwnTabs: true,
  /** Creating a chat message with an id in use rejects; otherwise it posts again. */
  usedChatIdRejects: true,
  /** Players' browsers receive whispers that they may not see. */
  playersHoldWhispers: true,
  /** `.wasm`, `.zip` and `.py` are served with their own types, not as octet streams. */
  knowsFileTypes: true,
  /** The sheet stores the level as text. */
  levelAsText: false,
};

/** A world in which every switch is the other way. */
export const CONTRARY = {
  ...Object.fromEntries(Object.entries(DEFAULTS).map(([name, value]) => [name, !value])),
  generation: 14,
  systemId: "ose-dev",
  prefix: "/game1",
  latency: 8,
};
