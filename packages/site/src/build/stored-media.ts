// The browser's copy of a draft's pictures and sounds. It is written more slowly than the blueprint that names them.
import type { Media } from "@jspsych-memory/builder";
import { type IDBPDatabase, openDB } from "idb";

const STORE = "keyval";
let database: Promise<IDBPDatabase> | undefined;

/** Drafts of every release lie under these names. */
const open = (): Promise<IDBPDatabase> =>
  (database ??= openDB("keyval-store", undefined, {
    upgrade: (created) => void created.createObjectStore(STORE),
  }));

export class StoredMedia {
  private stored: Media = new Map();
  private latest?: Media;

  constructor(private readonly key: string) {}

  /** Leaves out any file whose replacement was never written, since the blueprint means the replacement. */
  async read(): Promise<Media> {
    const all: Media = (await (await open()).get(STORE, this.key)) ?? new Map<string, Blob>();
    const unsaved = new Set(this.unsaved());
    return (this.stored = new Map([...all].filter(([path]) => !unsaved.has(path))));
  }

  async write(media: Media): Promise<void> {
    this.latest = media;
    const unsaved = [...media.keys()].filter((path) => this.stored.get(path) !== media.get(path));
    localStorage.setItem(
      `${this.key}:unsaved`,
      JSON.stringify([...new Set([...this.unsaved(), ...unsaved])]),
    );
    await (await open()).put(STORE, media, this.key);
    this.stored = media;
    if (this.latest !== media) return;
    localStorage.removeItem(`${this.key}:unsaved`);
    // Other tabs hear only of changes to localStorage.
    localStorage.setItem(`${this.key}:media`, String(Date.now()));
  }

  private unsaved(): string[] {
    return JSON.parse(localStorage.getItem(`${this.key}:unsaved`) ?? "[]");
  }
}
