// The links that a bridge hands out. The token is in the fragment, which no server or log sees.
export const ROLES = ["referee", "player", "viewer"] as const;
export type Role = (typeof ROLES)[number];

export interface Invitation {
  /** The bridge's page, ending in a slash. */
  address: string;
  role: Role;
  token: string;
  campaign?: string;
}

/** The folder of a page's address. */
export const addressOf = (href: string): string => new URL(".", href).href;

export function readInvitation(link: string): Invitation | undefined {
  const text = link.trim();
  if (!/^https?:/.test(text) || !URL.canParse(text)) return undefined;
  const fields = new URLSearchParams(new URL(text).hash.slice(1));
  const role = ROLES.find((each) => fields.get(each));
  const campaign = fields.get("campaign") || undefined;
  return role && { address: addressOf(text), role, token: fields.get(role) ?? "", campaign };
}
