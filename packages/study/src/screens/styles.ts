import { addStylesOnce } from "@jspsych-memory/core";

const RULES = `
.jsm-study{max-width:36em;margin:auto;padding:8px;font:17px/1.45 var(--jspsych-memory-font,system-ui,sans-serif);color:var(--jspsych-memory-text,#1b2430);overflow-wrap:anywhere}
.jsm-study h1{font-size:1.5em;line-height:1.2;outline:0}
.jsm-study .jsm-study{padding:0}
.jsm-document{text-align:start}
.jsm-document label{display:block;margin:.6em 0}
.jsm-document :is([type=checkbox],[type=radio]){width:24px;height:24px;margin:0;margin-inline-end:8px;vertical-align:-6px}
.jsm-document :is(input,select,textarea){max-width:100%;font:inherit}
.jsm-document img{max-width:100%}
.jsm-study [aria-busy=true]{opacity:.5}
.jsm-study .jspsych-btn-group-flex{flex-wrap:wrap}
.jsm-study small{display:block;color:var(--jspsych-memory-muted,#55606e)}
.jsm-study code{display:block;font-size:1.8em;font-weight:700;user-select:all}
.jsm-study .jspsych-btn{box-sizing:border-box;min-height:48px;margin:6px;padding:10px 16px;font:inherit;font-weight:600;white-space:normal;text-decoration:none;color:inherit;background:var(--jspsych-memory-surface,#eef1f5);border:2px solid var(--jspsych-memory-line,#838d9b);border-radius:10px}
.jsm-study .jspsych-btn:focus-visible{outline:3px solid;outline-offset:2px}`;

export function installStyles(): void {
  addStylesOnce(document, "study", RULES);
}
