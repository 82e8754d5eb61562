// Plays what the Build page hands over.

export interface Preview {
  /** The study's language and stimuli, as a script. */
  data: string;
  script: string;
  media: Map<string, Blob>;
}

function run({ data, script, media }: Preview): void {
  const addressOf = (path: string): string =>
    media.has(path) ? URL.createObjectURL(media.get(path)!) : path;
  const pilot = "window.pilot = jsPsychMemoryStudy.download();";
  const textContent = [
    pilot,
    data.replace(/(pictures|sounds)\/[^\s",`]+/g, addressOf),
    script,
  ].join("\n");
  document.head.append(Object.assign(document.createElement("script"), { textContent }));
}

export function awaitPreview(): void {
  addEventListener("error", ({ message }) => (document.body.textContent = message));
  addEventListener("message", ({ source, origin, data }) => {
    // Any site could put this page in a frame, and must not have it run a script.
    const isOurs =
      source === parent &&
      parent !== window &&
      (location.protocol === "file:" || origin === location.origin);
    if (isOurs && data?.script) run(data);
  });
}
