/** The server's base address. People paste the MCP or REST address, or leave out the scheme. */
export function baseAddress(given: string): URL {
  const text = given.includes("://") ? given.trim() : `http://${given.trim()}`;
  if (!/^https?:/i.test(text) || !URL.canParse(text))
    throw new TypeError("The UNITARES server's address must be an http or https URL.");
  const url = new URL(text);
  url.pathname = url.pathname.replace(/(?:\/mcp|\/v1\/tools\/call)?\/*$/, "/");
  return url;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
