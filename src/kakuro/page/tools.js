// The screens that a player needs no part of. The site fetches them only when one is opened.

export { editorScreen as editor } from "./editor/screen.js";
export { labScreen as lab } from "./lab/screen.js";
