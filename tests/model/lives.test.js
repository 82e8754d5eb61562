import { it } from "node:test";

import { search } from "./search.js";

it("keeps every promise in 60 random lives", (t) => search(t, "lives", 60, 1));
