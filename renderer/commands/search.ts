import { type CommandId, COMMANDS } from '@shared/commands';

/** The commands that hold every word typed, those whose own name matches first. */
export function searchCommands(ids: CommandId[], query: string): CommandId[] {
  const words = query.toLowerCase().trim().split(/\s+/);
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const rank = (id: CommandId): number => {
    const { label } = COMMANDS[id];
    if (label.toLowerCase().startsWith(words.join(' '))) return 0;
    return holdsAll(label) ? 1 : 2;
  };
  return ids.filter((id) => holdsAll(`${COMMANDS[id].label} ${COMMANDS[id].group}`)).sort((a, b) => rank(a) - rank(b));
}
