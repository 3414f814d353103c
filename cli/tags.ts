import { readTagRules, saveTagRules } from '../db/admin/tag-rules.js';
import { BUILT_IN_RULES } from '../domain/tags/built-in/index.js';
import type { StoredRule } from '../domain/tags/rules.js';
import { noOperands, oneOperand, parseFlags } from './arguments.js';
import { byAction, type Command, withDatabase } from './command.js';
import type { Config } from './config.js';
import { finishRepublishing } from './republish.js';
import { readRuleFile } from './rule-file.js';
import { counted, print, printTable } from './terminal.js';

async function load(args: string[], config: Config): Promise<void> {
  const rules = readRuleFile(oneOperand(parseFlags(args, {}).positionals, 'FILE'));
  await withDatabase(config, async (database) => {
    await saveTagRules(database, rules);
    const updated = await finishRepublishing(database, config);
    print(`Loaded ${counted(rules.length, 'rule')}, and updated ${counted(updated, 'stored session')}.`);
  });
}

async function list(args: string[], config: Config): Promise<void> {
  const { values, positionals } = parseFlags(args, { json: { type: 'boolean' } });
  noOperands(positionals);
  const from = (source: string) => (rule: StoredRule) => ({ ...rule, source });
  const loaded = await withDatabase(config, readTagRules);
  const rules = [...BUILT_IN_RULES.map(from('built-in')), ...loaded.map(from('loaded'))];
  if (values.json) return rules.forEach((rule) => print(JSON.stringify(rule)));
  printTable([
    ['TAG', 'KIND', 'SOURCE', 'TECHNIQUES', 'DESCRIPTION'],
    ...rules.map((rule) => [rule.tag, rule.kind, rule.source, rule.techniques.join(' ') || '-', rule.description]),
  ]);
}

export const tagsCommand: Command = {
  usage: `Usage: unwanted-traffic tags list [--json]
       unwanted-traffic tags load FILE

A tag names what a session did, or whose work it is.

\`list\` shows the built-in rules and your own. With --json it prints one rule a line, with its filter.

\`load\` checks the rules in a YAML file, keeps them in place of those last loaded, and returns when
the stored sessions are tagged anew. A mistake changes nothing. An empty file removes your rules.

  - tag: reads-hosts
    kind: behaviour
    description: Reads the hosts file.
    techniques: [T1018]
    when: { commands: { $regex: 'cat +/etc/hosts' } }

docs/tags.md explains the rules.`,
  run: byAction({ list, load }),
};
