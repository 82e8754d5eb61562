import exp from "@stdlib/math-base-special-exp";
import log from "@stdlib/math-base-special-ln";

// Browsers round these two in their own ways, which shows in a score's last digit. These round as Node does.
Object.assign(Math, { exp, log });
