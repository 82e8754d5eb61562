import { it } from "node:test";

import { searchHistories } from "./search.js";

it("loses and mixes no rows in 300 random histories", (t) => searchHistories(t, 300, 1));
