// Chromium keeps the pixels of every <img> that it has painted, up to 512 MB, and a page cannot free them.
// So there a large pool's still pictures are kept as files, and each is decoded to a canvas just before its turn.

export interface Still {
  file: Blob;
  /** The file's address, which needs no connection. */
  src: string;
  width: number;
  height: number;
}

/** Other engines scale a bitmap less smoothly than an <img>, or ignore its EXIF rotation. */
export const canUseStills = (): boolean => "userAgentData" in navigator;

/**
 * A worker, since scaling a photograph would hold up the page for a frame or more.
 * It draws the picture, because a bitmap that is only resized loses its EXIF rotation on a canvas.
 */
const DECODER = `onmessage = ({ data: [file, scale, colorSpace], ports: [port] }) =>
createImageBitmap(file).then((whole) => {
const { width, height } = whole;
const canvas = new OffscreenCanvas(Math.ceil(width * scale) || 1, Math.ceil(height * scale) || 1);
const context = canvas.getContext("2d", { colorSpace, willReadFrequently: true });
context.imageSmoothingQuality = "medium";
if (scale) context.drawImage(whole, 0, 0, canvas.width, canvas.height);
const bitmap = canvas.transferToImageBitmap();
whole.close();
port.postMessage({ bitmap, width, height }, [bitmap]);
}).catch(() => port.postMessage(null));
postMessage("ready");`;
let decoder: Promise<Worker> | undefined;

/** The picture at some scale, and its full size. */
type Decoded = Pick<Still, "width" | "height"> & { bitmap: ImageBitmap };

async function decode(file: Blob, scale: number): Promise<Decoded> {
  const worker = await (decoder ??= new Promise((resolve, reject) => {
    const started = new Worker(
      URL.createObjectURL(new Blob([DECODER], { type: "text/javascript" })),
    );
    started.onmessage = () => resolve(started);
    started.onerror = reject;
  }));
  const { port1, port2 } = new MessageChannel();
  const colorSpace = matchMedia("(color-gamut: p3)").matches ? "display-p3" : "srgb";
  worker.postMessage([file, scale, colorSpace], [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Decoded | null>) => {
      port1.close();
      if (data) resolve(data);
      else reject(new Error("The picture could not be decoded."));
    };
  });
}

/** Whether it is a JPEG, or a PNG or WebP with no animation. */
async function isStill(file: Blob): Promise<boolean> {
  const bytes = new Uint8Array(await file.slice(0, 2 ** 16).arrayBuffer());
  const head = new TextDecoder("latin1").decode(bytes);
  if (head.startsWith("PNG", 1)) return /acTL|IDAT/.exec(head)?.[0] === "IDAT";
  if (head.startsWith("WEBP", 8)) return !(head.startsWith("VP8X", 12) && bytes[20] & 2);
  return head.startsWith("\xff\xd8");
}

/** Rejects for whatever must be left to an <img>, such as a drawing, or a file from disk or from a host with no CORS. */
export async function fetchStill(url: string, signal: AbortSignal): Promise<Still> {
  const response = await fetch(url, { signal });
  const file = await response.blob();
  if (!response.ok || !(await isStill(file))) throw new Error(`${url} is no still picture.`);
  const { width, height } = await decode(file, 0);
  return { file, src: URL.createObjectURL(file), width, height };
}

/** A canvas that is laid out as the picture's <img> would be, with `scale` of its pixels each way. */
export async function drawStill({ file }: Still, scale: number): Promise<HTMLCanvasElement> {
  const { bitmap, width, height } = await decode(file, scale);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.style.cssText = `contain: size; contain-intrinsic-size: ${width}px ${height}px; aspect-ratio: ${width} / ${height}`;
  canvas.getContext("bitmaprenderer")!.transferFromImageBitmap(bitmap);
  return canvas;
}

/** Frees the pixels now, where the garbage collector would take its time. */
export function eraseStill(canvas: HTMLCanvasElement): void {
  canvas.getContext("bitmaprenderer")!.transferFromImageBitmap(null);
}
