const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "style-src 'self'",
  // Lit's `styleMap` writes the attribute. Style elements stay forbidden.
  "style-src-attr 'unsafe-inline'",
  // A board becomes a PNG by way of an image that the page makes itself.
  "img-src 'self' blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // No `upgrade-insecure-requests`: it would break play over plain HTTP on a club's network.
];

/** Browsers ignore this over plain HTTP. It leaves out subdomains, which may be the club's other sites. */
export const HTTPS_ONLY_SECONDS = 365 * 24 * 60 * 60;

/** Both hosts send these with every page, file and answer of the API. */
export const SECURITY_HEADERS = {
  "content-security-policy": POLICY.join("; "),
  "strict-transport-security": `max-age=${HTTPS_ONLY_SECONDS}`,
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  // Anyone who knows a game's address can read the game.
  "referrer-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "permissions-policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
} as const;
