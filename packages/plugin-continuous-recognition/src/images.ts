import pTimeout from "p-timeout";

const TIME_LIMIT_MS = 30_000;
// Browsers refuse to decode too many at once, and queue the requests anyway.
const AT_ONCE = 6;

/** Holding on to the elements keeps them loaded, whatever the server's caching rules. */
const decoded = new Map<string, HTMLImageElement>();

export function imageAt(url: string): HTMLImageElement {
  return decoded.get(url) ?? Object.assign(new Image(), { src: url });
}

async function decode(url: string): Promise<void> {
  const image = imageAt(url);
  try {
    await pTimeout(image.decode(), { milliseconds: TIME_LIMIT_MS });
  } catch (error) {
    // This drops a request that is still open, or a second try would only join it.
    image.src = "";
    throw error;
  }
  decoded.set(url, image);
}

/** Loads and decodes the images, and gives the URLs that failed. It stops at the first few. */
export async function loadImages(urls: Iterable<string>): Promise<string[]> {
  const waiting = [...new Set(urls)].filter((url) => !decoded.has(url));
  const failed: string[] = [];
  const work = async (): Promise<void> => {
    while (waiting.length && failed.length < AT_ONCE) {
      const url = waiting.shift()!;
      await decode(url).catch(() => failed.push(url));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return failed;
}
