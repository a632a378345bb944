import { darkScheme } from '../../../ui/scheme';

export type Theme = Record<'surface' | 'text' | 'muted' | 'accent' | 'danger' | 'font', string> & {
  cluster: (index: number) => { dot: string; name: string };
};

/** No red: that is for conflicts. */
const HUES = [275, 175, 75, 320, 230, 135, 300, 200, 100, 255];

export function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(`--${name}`);
  const [dot, name] = darkScheme.matches ? [0.72, 0.87] : [0.63, 0.38];
  return {
    surface: token('surface'),
    text: token('text'),
    muted: token('text-muted'),
    accent: token('accent'),
    danger: token('danger'),
    font: token('font-sans'),
    cluster: (index) => {
      const hue = HUES[index % HUES.length] ?? 0;
      return { dot: `oklch(${dot} 0.11 ${hue})`, name: `oklch(${name} 0.07 ${hue})` };
    },
  };
}
