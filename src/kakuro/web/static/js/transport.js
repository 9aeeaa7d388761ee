// The one place that knows how requests reach the app.

const PATIENCE_MS = 60_000;

/**
 * Rejects when no answer comes.
 * @param {object} request
 * @param {{keepalive?: boolean}} [options] `keepalive` lets the request outlive the page.
 * @returns {Promise<any>}
 */
export async function send(request, options) {
  const response = await fetch("api", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...options,
  });
  return response.json();
}
