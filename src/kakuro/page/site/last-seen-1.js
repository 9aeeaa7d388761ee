// Reads what was last seen in its older form, from the release with version 5 of the save. If
// Python has never started in a browser, its games are still in the outbox, and only these records
// can show them.

const KIND = "seen 1 ";

/** @param {Map<string, any>} stored @returns {[string, unknown][]} In the current form. */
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
