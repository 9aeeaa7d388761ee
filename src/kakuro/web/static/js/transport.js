// The one place that knows how requests reach the app.

const PATIENCE_MS = 60_000;

/**
 * Rejects when no answer comes.
 * @param {Record<string, unknown>} request
 * @param {{keepalive?: boolean}} [options] `keepalive` lets the request outlive the page.
 * @returns {Promise<any>}
 */
export async function send(request, options) {
  // Only this path takes a body as large as a progress file.
  const response = await fetch(request.action === "import" ? "api/import" : "api", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...options,
  });
  return response.json();
}
