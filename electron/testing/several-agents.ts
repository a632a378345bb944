import fs from 'node:fs';
import path from 'node:path';
import { writeTrustRecord } from './trust-record';

export const PASSWORD = 'kiln-7731-Quartz';

interface SeveralAgents {
  /** An OpenClaw workspace, which has the person in Leeds. */
  assistant: string;
  /** Claude Code's memory of two projects: Ghent, and Leeds. */
  glaze: string;
  kiln: string;
  /** Both projects load it. It has Leeds too. */
  instructions: string;
}

/** Fills a home folder with agents that disagree about where their person lives. */
export function writeSeveralAgents(home: string): SeveralAgents {
  const write = (file: string, text: string): string => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    return file;
  };
  const project = (name: string, city: string, hosting: string): string => {
    const cwd = path.join(home, 'code', name);
    const folder = path.join(home, '.claude/projects', cwd.replace(/[^a-z\d]/gi, '-'));
    const note = (file: string, type: string, text: string): string =>
      write(
        path.join(folder, `memory/${file}.md`),
        `---\nname: ${file}\ndescription: ${file}\ntype: ${type}\n---\n\n${text}\n`,
      );
    fs.mkdirSync(cwd, { recursive: true });
    write(path.join(folder, 'session.jsonl'), `${JSON.stringify({ cwd })}\n`);
    note('user', 'user', `- City: ${city}`);
    note('hosting', 'project', hosting);
    return path.dirname(write(path.join(folder, 'memory/MEMORY.md'), '- [User](user.md)\n- [Hosting](hosting.md)\n'));
  };
  const assistant = path.join(home, '.openclaw/workspace');
  write(path.join(assistant, 'USER.md'), '# User\n\n- City: Leeds\n');
  write(path.join(assistant, 'MEMORY.md'), `# Memory\n\n- The shop runs on Heroku.\n- Shop password: ${PASSWORD}\n`);
  write(path.join(assistant, 'memory/2026-01-05.md'), '# 2026-01-05\n\n- HEROKU was down for an hour (status 5.3*).\n');
  write(path.join(assistant, 'memory/archive/hosts.md'), '# Hosts\n\n- Tried heroku first.\n');
  writeTrustRecord(path.dirname(assistant), assistant, {});
  return {
    assistant,
    glaze: project('glaze', 'Ghent', 'Staging is on Heroku. See [the runbook](runbook.md).'),
    kiln: project('kiln', 'Leeds', `Try ${PASSWORD} first.`),
    instructions: write(
      path.join(home, '.claude/CLAUDE.md'),
      '# About me\n\n- City: Leeds\n- Never deploy to Heroku on a Friday.\n',
    ),
  };
}
