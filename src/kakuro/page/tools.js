// The screens that are not needed for playing. The site fetches them only when one is opened.

export { editorScreen as editor } from "./editor/screen.js";
export { labScreen as lab } from "./lab/screen.js";
