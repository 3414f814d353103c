// A campaign is named only by a marker of its own, never by what many actors do.
import { any, campaign, END, re, typed } from './writing.js';

export const CAMPAIGNS = [
  campaign(
    'outlaw',
    [],
    'The Outlaw (Dota) mining botnet: its key comment mdrfckr, its lockr command or its dota archive.',
    typed('mdrfckr', re`\blockr -ia \.ssh`, re`/dota\d?(?:\.tar\.gz|\*)`),
  ),
  campaign(
    'redtail',
    ['T1496.001'],
    'The RedTail miner: files named redtail.ARCH, or its key comment rsa-key-20230629.',
    any(
      { malware_filename: { $regex: re`(?:^|/)redtail\.\w+$` } },
      typed('rsa-key-20230629', re`\bredtail\.(?:arm|x86|i686|riscv)`),
    ),
  ),
  campaign(
    'mirai-like',
    [],
    'Mirai or a worm derived from it: runs BusyBox with a made-up applet in capitals, to find where an answer ends.',
    typed(re`/bin/busybox +[A-Z][A-Z0-9]{2,31}${END}`),
  ),
  campaign(
    'hajime',
    [],
    'The Hajime worm: copies /bin/echo to .s, and reads its header to learn the processor.',
    typed(re`cat \.s \|\| cp /bin/echo \.s`),
  ),
  campaign(
    'nippon-loader',
    [],
    'A loader that marks its answers with /gweerwe323f, and tests folders with a file named .nippon.',
    typed('/gweerwe323f', re`/\.nippon\b`),
  ),
  campaign(
    'xorddos',
    [],
    'The XorDDoS bot: its lock file /var/run/gcc.pid, or its cron script gcc.sh.',
    typed(re`/var/run/gcc\.pid`, re`/etc/cron\.hourly/gcc\d?\.sh`),
  ),
  campaign(
    'mikrotik-probe',
    ['T1059.008'],
    'Looks for MikroTik routers with /ip cloud print.',
    typed('/ip cloud print'),
  ),
  campaign(
    'telegram-hunter',
    ['T1083', 'T1552.001'],
    "Looks for Telegram Desktop's session files.",
    typed('TelegramDesktop/tdata', 'D877F783D5D3EF8C'),
  ),
  campaign(
    'sms-gateway-hunter',
    ['T1120'],
    'Looks for GSM modems and SMS spools.',
    typed('/dev/ttyGSM', '/var/spool/sms'),
  ),
  campaign('solana-hunter', ['T1110.001'], 'Guesses the accounts of Solana validators: the users sol and solana.', {
    attempt_username: { $in: ['sol', 'solana'] },
  }),
  campaign(
    'raspberry-pi-worm',
    ['T1078.001'],
    "Tries a Raspberry Pi's factory login, or the password that the MulDrop worm sets.",
    { attempt_username: 'pi', attempt_password: { $in: ['raspberry', 'raspberryraspberry993311'] } },
  ),
  campaign(
    '345gs5662d34',
    ['T1497.001'],
    'Tries the password 345gs5662d34 or 3245gs5662d34, probably to learn whether any password is accepted.',
    { attempt_password: { $in: ['345gs5662d34', '3245gs5662d34'] } },
  ),
];
