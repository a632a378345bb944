import type { LlmProvider, LlmSettings } from '@shared/llm';

export const OWN: Record<LlmProvider, { origin: string; variable: string }> = {
  openai: { origin: 'https://api.openai.com', variable: 'OPENAI_API_KEY' },
  anthropic: { origin: 'https://api.anthropic.com', variable: 'ANTHROPIC_API_KEY' },
};

export function isOwnHost({ provider, url }: LlmSettings): boolean {
  return new URL(url).origin === OWN[provider].origin;
}

/** `kept` is the key that the app holds. A provider's own variable goes to that provider alone. */
export async function keyFor(
  settings: LlmSettings,
  kept?: () => Promise<string | undefined> | string | undefined,
): Promise<string | undefined> {
  const own = isOwnHost(settings) ? process.env[OWN[settings.provider].variable] : undefined;
  return (process.env.WINNOW_LLM_KEY || (await kept?.()) || own)?.trim() || undefined;
}
