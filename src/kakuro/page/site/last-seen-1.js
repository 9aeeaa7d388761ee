// What was last seen, as the release with save 5 stored it. For a player whose browser has never
// started Python it is the only way to their games, which are still in the outbox.

const KIND = "seen 1 ";

/** @param {Map<string, any>} stored @returns {[string, unknown][]} Records of today's form. */
export function fromFirstForm(stored) {
  return [...stored].flatMap(([fullName, value]) => {
    if (!fullName.startsWith(KIND)) return [];
    const name = fullName.slice(KIND.length).replace("board game ", "board ");
    if (!name.startsWith("game ")) return [[name, value]];
    const { source, results, revision } = value.game;
    const unwon = revision ? "paused" : "opened";
    const game = {
      ...value.game,
      source: source ?? "",
      stage: results ? "won" : unwon,
      struck: [],
    };
    return [[name, { ...value, game }]];
  });
}
