const PATIENCE_MS = 20_000;
const FILES = "script[src], link[rel=modulepreload], link[rel=stylesheet]";

/** The build of the server that served a page. It is missing if something else serves the files. */
export function buildOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>("meta[name=ionwake-build]")?.content;
}

/** Tells releases apart. The script counts too, since the client can be rebuilt under a running server. */
export function releaseOf(page: Document): string {
  return `${buildOf(page)} ${page.querySelector("script[type=module]")?.getAttribute("src")}`;
}

/**
 * The release that a reload would bring, or null if it would bring an error or half a page. Fetching its files
 * also puts them in the browser's cache, in case the reload asks a server that lacks them.
 */
export async function servedRelease(): Promise<string | null> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  async function text(url: string, cache: RequestCache): Promise<string> {
    const response = await fetch(url, { cache, signal: patience.signal });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return response.text();
  }
  try {
    const html = await text(location.href.replace(/#.*/, ""), "no-cache");
    const page = new DOMParser().parseFromString(html, "text/html");
    // A proxy's maintenance page or a Wi-Fi's login page may come with a 200.
    if (!page.querySelector("#app") || !page.querySelector("script[type=module]")) return null;
    const urls = [...page.querySelectorAll(FILES)].map(
      (file) => file.getAttribute("src") ?? file.getAttribute("href") ?? "",
    );
    await Promise.all(urls.map((url) => text(url, "default")));
    return releaseOf(page);
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
