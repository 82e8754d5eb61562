// An entry of its own, so that only the tasks with ratings carry this code.
export * from "./columns";
export * from "./roc";
export * from "./scale";
