import type { Theme } from '@shared/desktop';

const DARK = '(prefers-color-scheme: dark)';
const MEDIA: Record<Theme, string> = { system: DARK, light: 'not all', dark: 'all' };

/** Whether the page is dark, for what CSS does not paint. Fires `change`, as a media query does. */
class DarkScheme extends EventTarget {
  private readonly system = matchMedia(DARK);
  private theme: Theme = 'system';
  private darkRules: CSSMediaRule[] | undefined;

  constructor() {
    super();
    this.system.addEventListener('change', () => this.dispatchEvent(new Event('change')));
  }

  get matches(): boolean {
    return this.theme === 'system' ? this.system.matches : this.theme === 'dark';
  }

  /** The desktop shell changes what the media query answers. A page cannot, so it switches the dark rules itself. */
  force(theme: Theme): void {
    this.theme = theme;
    this.darkRules ??= [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSMediaRule)
      .filter(({ media }) => media.mediaText === DARK);
    for (const { media } of this.darkRules) media.mediaText = MEDIA[theme];
    document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
    this.dispatchEvent(new Event('change'));
  }
}

export const darkScheme = new DarkScheme();
