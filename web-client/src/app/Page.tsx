import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { HostLink } from "../host/HostLink";
import { Logo } from "../ui";
import { ThemeButton } from "./theme";
import "./app.css";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Ionwake` : "Ionwake";
  }, [title]);
}

/** The frame of every page outside a table. With no `title`, the page draws its own heading. */
export function Page({
  title,
  wide,
  children,
}: {
  title?: string;
  wide?: boolean;
  children: ComponentChildren;
}) {
  useTitle(title);
  return (
    <div class="app-page">
      <header class="row spread">
        <a class="app-brand" href="#/">
          <Logo />
          Ionwake
        </a>
        <div class="row tight">
          <HostLink />
          <ThemeButton />
        </div>
      </header>
      <main class={wide ? "app-main stack" : "app-main app-narrow stack"}>
        {title && <h1 class="visually-hidden">{title}</h1>}
        {children}
      </main>
      <footer class="app-foot muted small">
        Free and unofficial. <a href="#/legal">Legal notices</a>
      </footer>
    </div>
  );
}
