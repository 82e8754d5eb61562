export * from "./by-name";
export * from "./unpack";
