const style =
  (on: number, off: number) =>
  (text: string): string =>
    `\u001b[${on}m${text}\u001b[${off}m`;
const bold = style(1, 22);
const red = style(31, 39);
const green = style(32, 39);
const yellow = style(33, 39);
const cyan = style(36, 39);

export function wantsColour(isTerminal: boolean, env: NodeJS.ProcessEnv): boolean {
  return isTerminal && !env.NO_COLOR && env.TERM !== 'dumb';
}

/** Picks out the line above each indented list, and each proposal's risk. Give it text that is already inert. */
export function colourSummary(text: string): string {
  return text
    .replace(/^\S.*(?=\n {2})/gm, bold)
    .replace(/(?<=^ {2}[\da-f]{12} {2})(?:safe|review)\b/gm, (risk) => (risk === 'safe' ? green : yellow)(risk));
}

/** Colours a patch as git does. Give it text that is already inert. */
export function colourPatch(patch: string): string {
  return patch.replace(/^(?:[-+]|@@|\*{3} ).*/gm, (line) => {
    if (/^(?:-{3}|\+{3}|\*{3}) /.test(line)) return bold(line);
    if (line.startsWith('@@')) return cyan(line);
    return line.startsWith('+') ? green(line) : red(line);
  });
}
