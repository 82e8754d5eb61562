import { playDemo } from "./demo";
import { awaitPreview } from "./preview";

const link = new URLSearchParams(location.search);
const start = (): void => void playDemo(link.get("task") ?? "");

if (link.has("preview")) awaitPreview();
else if (/^(?!en)[a-z]{2}$/.test(link.get("lang") ?? ""))
  document.head.append(
    Object.assign(document.createElement("script"), {
      src: `languages/${link.get("lang")}.js`,
      onload: start,
      onerror: start,
    }),
  );
else start();
