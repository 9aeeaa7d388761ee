// The entry under `kakuro play`.

import { startPage } from "./router.js";
import * as tools from "./tools.js";

startPage(async () => tools);
