export interface Command {
  label: string;
  group: 'App' | 'Go' | 'Review' | 'Contradictions' | 'Memory' | 'Help';
  /** `Mod` is Cmd on macOS and Ctrl elsewhere. */
  keys?: string[];
}

/** The one list behind the keys, the native menu and the command palette. */
export const COMMANDS = {
  openFolder: { label: 'Open folder…', group: 'App', keys: ['Mod+O'] },
  switchAgent: { label: 'All agents', group: 'App', keys: ['Mod+0'] },
  search: { label: 'Search every agent…', group: 'App', keys: ['Mod+F'] },
  compare: { label: 'Compare with a reader…', group: 'App' },
  tellAll: { label: 'Tell every agent what changed…', group: 'App' },
  maintain: { label: 'Run weekly maintenance', group: 'App', keys: ['Mod+R'] },
  read: { label: 'Read this memory…', group: 'App' },
  tell: { label: 'Tell Winnow what changed…', group: 'App' },
  copyRequest: { label: 'Copy request', group: 'App' },
  pasteAnswer: { label: 'Paste answer…', group: 'App' },
  combinedDiff: { label: 'Open the combined diff', group: 'App', keys: ['Mod+Enter'] },
  undoRun: { label: 'Undo the last run', group: 'App' },
  overview: { label: 'Overview', group: 'Go', keys: ['Mod+1'] },
  contradictions: { label: 'Contradictions', group: 'Go', keys: ['Mod+2'] },
  review: { label: 'Review', group: 'Go', keys: ['Mod+3'] },
  budget: { label: 'Budget', group: 'Go', keys: ['Mod+4'] },
  findings: { label: 'Findings', group: 'Go', keys: ['Mod+5'] },
  memory: { label: 'Memory', group: 'Go', keys: ['Mod+6'] },
  graph: { label: 'Graph', group: 'Go', keys: ['Mod+7'] },
  history: { label: 'History', group: 'Go', keys: ['Mod+8'] },
  settings: { label: 'Settings', group: 'Go', keys: ['Mod+,'] },
  palette: { label: 'Command palette', group: 'Help', keys: ['Mod+K'] },
  keys: { label: 'Keyboard shortcuts', group: 'Help', keys: ['?'] },
  next: { label: 'Next row', group: 'Review', keys: ['J'] },
  previous: { label: 'Previous row', group: 'Review', keys: ['K'] },
  approve: { label: 'Approve', group: 'Review', keys: ['A'] },
  reject: { label: 'Reject', group: 'Review', keys: ['R'] },
  defer: { label: 'Defer', group: 'Review', keys: ['S'] },
  edit: { label: 'Edit', group: 'Review', keys: ['E'] },
  pin: { label: 'Pin or unpin', group: 'Review', keys: ['P'] },
  select: { label: 'Select the row', group: 'Review', keys: ['X'] },
  source: { label: 'Open the source', group: 'Review', keys: ['O'] },
  takeBack: { label: 'Take the last decision back', group: 'Review', keys: ['U'] },
  filter: { label: 'Filter', group: 'Review', keys: ['/'] },
  approveAll: { label: 'Approve all that is waiting', group: 'Review' },
  keepA: { label: 'Keep A', group: 'Contradictions', keys: ['1'] },
  keepB: { label: 'Keep B', group: 'Contradictions', keys: ['2'] },
  keepBoth: { label: 'Both are true', group: 'Contradictions', keys: ['3'] },
  remove: { label: 'Remove', group: 'Memory', keys: ['D'] },
  move: { label: 'Move…', group: 'Memory', keys: ['M'] },
  finish: { label: 'This is finished', group: 'Memory', keys: ['F'] },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export function keysOf(id: CommandId): string[] {
  const command: Command = COMMANDS[id];
  return command.keys ?? [];
}
