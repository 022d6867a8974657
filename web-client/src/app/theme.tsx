import { effect } from "@preact/signals";
import { Moon, Sun } from "lucide-preact";
import { stored } from "../net/stored";
import { IconButton } from "../ui";

export const theme = stored<"dark" | "light">("theme", "dark");

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function ThemeButton() {
  const other = theme.value === "dark" ? "light" : "dark";
  return (
    <IconButton
      icon={other === "dark" ? Moon : Sun}
      label={`Switch to the ${other} theme`}
      onClick={() => {
        theme.value = other;
      }}
    />
  );
}
