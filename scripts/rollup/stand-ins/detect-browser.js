// The browser-check plugin calls this only for a browser's name and system, which the study never asks it for.
export const detect = () => null;
