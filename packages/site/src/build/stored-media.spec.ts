import { StoredMedia } from "./stored-media";

const mockDisk = { isFull: false, media: undefined };
jest.mock("idb", () => ({
  openDB: async () => ({
    get: async () => mockDisk.media,
    put: async (_, media) =>
      mockDisk.isFull ? Promise.reject(new Error("full")) : (mockDisk.media = media),
  }),
}));

it("gives no old picture in place of a new one that could not be written", async () => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const afterReload = async () => Object.fromEntries(await new StoredMedia("draft").read());
  const store = new StoredMedia("draft");
  await store.write(new Map(Object.entries({ a: "face", b: "cat" })));
  expect(await afterReload()).toEqual({ a: "face", b: "cat" });

  mockDisk.isFull = true;
  await expect(store.write(new Map(Object.entries({ a: "house", b: "cat" })))).rejects.toThrow(
    "full",
  );
  expect(await afterReload()).toEqual({ b: "cat" });
});
