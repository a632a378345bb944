import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export interface TemporaryHome {
  folder: string;
  /** Variables that send every look-up of a home folder, Winnow's own included, into `folder`. */
  env: Record<string, string> & { WINNOW_HOME: string };
  remove: () => void;
}

export function createTemporaryHome(): TemporaryHome {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'winnow-home-')));
  const env = {
    HOME: folder,
    USERPROFILE: folder,
    APPDATA: path.join(folder, 'AppData/Roaming'),
    LOCALAPPDATA: path.join(folder, 'AppData/Local'),
    XDG_CACHE_HOME: path.join(folder, '.cache'),
    XDG_CONFIG_HOME: path.join(folder, '.config'),
    XDG_DATA_HOME: path.join(folder, '.local/share'),
    XDG_STATE_HOME: path.join(folder, '.local/state'),
    AI_MEMORY_DIR: '',
    CLAUDE_CONFIG_DIR: '',
    CODEX_HOME: '',
    HERMES_HOME: '',
    OPENCLAW_CONFIG_PATH: '',
    OPENCLAW_HOME: '',
    OPENCLAW_STATE_DIR: '',
    OPENCLAW_WORKSPACE_DIR: '',
    WINNOW_HOME: path.join(folder, '.winnow'),
    WINNOW_MODELS: path.join(folder, '.winnow-models'),
  };
  return { folder, env, remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }) };
}
