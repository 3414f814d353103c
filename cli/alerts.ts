import { InputError, OperatorError } from '../domain/errors.js';
import { noOperands, parseFlags } from './arguments.js';
import { byAction, type Command } from './command.js';
import type { Config } from './config.js';
import { print } from './terminal.js';
import { post, webhookOf } from './webhook.js';

const TEXT = 'This is a test from unwanted-traffic. Its alerts will arrive here.';

async function test(args: string[], config: Config): Promise<void> {
  noOperands(parseFlags(args, {}).positionals);
  const webhook = webhookOf(config);
  if (!webhook) throw new InputError('Set ALERT_URL to the webhook that is to get the alerts.');
  const { isAccepted, outcome, body } = await post(webhook, { text: TEXT, highlights: [] });
  const answer = `${outcome}${body.trim() === '' ? '.' : `: ${body.trim()}`}`;
  if (!isAccepted) throw new OperatorError(`The message was not delivered: ${answer}`);
  print(`Sent a message, and ${answer}`);
}

export const alertsCommand: Command = {
  usage: `Usage: unwanted-traffic alerts test

Sends one message to ALERT_URL, and shows the answer. With that variable, \`serve\` and \`import --follow\` post there
whenever a session brings something new, or a sensor falls silent. ALERT_FILTER narrows the sessions, and PUBLIC_URL
adds links to the explorer.`,

  run: byAction({ test }),
};
