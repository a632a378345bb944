import fs from 'node:fs';
import path from 'node:path';
import { SKILL_AGENTS, type SkillAgent, type SkillTarget } from '@shared/calls/skill';
import { WinnowError } from '@shared/errors';
import { skillHostOf } from '../../adapters/agents/skill-hosts';
import { causeOf } from '../../adapters/disk/causes';
import { fingerprint } from '../../engine/fingerprint';
import { TIDY_PROCEDURE, TIDY_TITLE } from './procedure';

const NAME = 'winnow';
const SEAL = /<!-- Installed by Winnow .*\n$/;

/** The last line vouches for the rest, which tells any version's untouched copy from the person's own. */
export function sealed(text: string): string {
  return `${text}<!-- Installed by Winnow (${fingerprint(text)}). It leaves a changed copy alone. -->\n`;
}

export function skillText(): string {
  return sealed(`---
name: ${NAME}
description: ${TIDY_TITLE}. Use when asked to tidy, clean up, audit or consolidate your memory, or to find what is outdated, contradictory or repeated in it.
---

# ${TIDY_TITLE}

${TIDY_PROCEDURE}

If you have no \`read_next\` tool, stop, and ask the person to register \`winnow mcp\` as an MCP server.

`);
}

export function skillFileOf(agent: SkillAgent): string {
  return path.join(skillHostOf(agent).skills, NAME, 'SKILL.md');
}

export function skillTargets(): SkillTarget[] {
  return SKILL_AGENTS.filter((agent) => fs.existsSync(skillHostOf(agent).folder)).map(targetOf);
}

export function installSkill(agent: SkillAgent): SkillTarget {
  const { name, folder } = skillHostOf(agent);
  if (!fs.existsSync(folder))
    throw new WinnowError(
      'halted',
      `${name} was not found: ${folder} does not exist. Run ${name} once, and try again.`,
    );
  const file = skillFileOf(agent);
  const sibling = `${file}.${process.pid}.tmp`;
  try {
    if (isPersonsOwn(file))
      throw new WinnowError(
        'halted',
        `${file} is not as Winnow wrote it, so it was left alone. To get Winnow's own, move it away and install again.`,
      );
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // Half a file would pass for the person's own ever after.
    fs.writeFileSync(sibling, skillText(), { flush: true });
    fs.renameSync(sibling, file);
  } catch (error) {
    if (error instanceof WinnowError) throw error;
    if (fs.existsSync(sibling)) fs.rmSync(sibling);
    throw new WinnowError('failed', `The skill cannot be written to ${file}: ${causeOf(error)}.`);
  }
  return targetOf(agent);
}

function isPersonsOwn(file: string): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats !== undefined;
  const text = fs.readFileSync(file, 'utf8');
  return sealed(text.replace(SEAL, '')) !== text;
}

function targetOf(agent: SkillAgent): SkillTarget {
  const host = skillHostOf(agent);
  // With another state folder, the agent's findings would never reach this Winnow.
  const { WINNOW_HOME } = process.env;
  const env = WINNOW_HOME ? ['--env', quoted(`WINNOW_HOME=${path.resolve(WINNOW_HOME)}`)] : [];
  return { agent, name: host.name, installed: fs.existsSync(skillFileOf(agent)), connect: host.connect(env).join(' ') };
}

function quoted(word: string): string {
  if (/^[\w=/.-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
