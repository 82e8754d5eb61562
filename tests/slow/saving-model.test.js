import { it } from "node:test";

import { searchHistories } from "../model/search.js";

it("loses and mixes no rows in 10,000 random histories", (t) => searchHistories(t, 10_000, 2));
