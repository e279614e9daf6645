export const THEMES = ["dark", "light"];

export const currentTheme = () => document.documentElement.dataset.theme;

export function restoreTheme(): void {
  const preferred = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? preferred;
}

export function chooseTheme(theme: string): void {
  localStorage.setItem("theme", theme);
  restoreTheme();
}
