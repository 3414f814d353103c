// Behaviours at the door, and looking around inside.
import { any, behaviour, END, re, REST, runs, typed } from './writing.js';

/** Nearly every session is tried for it, and the substring rules most out sooner. */
const HTTP_REQUEST = { $instr: ' HTTP/', $regex: re`^(?:GET|POST|HEAD|OPTIONS|CONNECT) \S+ HTTP/[12]` };
const MINERS = re`[Mm]\]?iner|xmrig|kinsing|kdevtmpfsi|kswapd0|cnrig|stratum`;
const READER = runs('cat|grep|head|tail|less|more|cp|awk|cut|base64|tar|unshadow');

export const PROBING = [
  behaviour(
    'sends-http',
    ['T1595'],
    "Sends an HTTP request to a login prompt, or in place of an SSH client's version.",
    any({ attempt_username: HTTP_REQUEST }, { client_version: HTTP_REQUEST }),
  ),
  behaviour(
    'guesses-passwords',
    ['T1110.001'],
    'Makes three or more login attempts in one session, with at least one wrong password.',
    { attempt_count: { $gte: 3 }, attempt_method: 'password', attempt_login: 'false' },
  ),
  behaviour('offers-ssh-key', [], 'Offers a public key at the login.', { key_fingerprint: { $ne: '' } }),
  behaviour(
    'tests-for-honeypot',
    ['T1497.001'],
    "Looks for Cowrie's own users phil and richard, or for a honeypot by name.",
    any(
      { attempt_username: { $in: ['phil', 'richard'] } },
      typed(re`/home/(?:phil|richard)\b`, re`\bgrep ${REST}\b(?:phil|richard|cowrie|kippo|honeypot)\b`),
    ),
  ),
  behaviour('asks-for-terminal', [], 'Asks for a terminal, as people do and few bots.', {
    event_type: 'cowrie.client.size',
  }),
  behaviour('forwards-traffic', ['T1090'], 'Asks the honeypot to forward a connection, to use it as a proxy.', {
    event_type: 'cowrie.direct-tcpip.request',
  }),
  behaviour('forwards-mail', ['T1090'], 'Forwards to an SMTP port, as senders of spam do.', {
    forwarding_port: { $in: [25, 465, 587, 2525] },
  }),
  behaviour('exploits-telnet', ['T1190'], 'Tries an exploit against the Telnet server itself.', {
    event_type: { $in: ['cowrie.telnet.exploit_attempt', 'cowrie.telnet.exploit_success'] },
  }),
  behaviour(
    'escapes-device-menu',
    ['T1059.008'],
    "Tries to leave a device's menu for a shell with enable, system or shell.",
    typed(re`^(?:enable|system|shell|linuxshell)(?:\\x00)?[ \t\r]*$`),
  ),
  behaviour(
    'tests-shell',
    [],
    'Has the shell echo a word spelled in escapes, to learn whether it is a real one.',
    typed(re`\becho +-n?en? +["']?(?:\\+x[0-9A-Fa-f]{2}){2,24}(?:\\n)?["']? *(?:[;&|]|$)`),
  ),
  behaviour(
    'reads-system',
    ['T1082'],
    'Reads the kernel, distribution, memory, disks or uptime.',
    typed(
      re`\buname\b`,
      '/proc/(?:version|meminfo|mounts|uptime)',
      re`/etc/(?:issue|[\w*]*-release)\b`,
      runs('free|uptime|df|lsblk|lsb_release|hostnamectl|dmidecode') + END,
      runs('hostname|mount') + re` *(?:[;&|)]|$)`,
    ),
  ),
  behaviour(
    'reads-cpu',
    ['T1082'],
    "Reads the processor's model or number of cores.",
    typed('/proc/cpuinfo', re`\b(?:lscpu|nproc)\b`),
  ),
  behaviour(
    'reads-gpu',
    ['T1082'],
    'Looks for a graphics card.',
    typed(re`\b(?:nvidia|rocm)-smi\b`, re`\blspci\b[^\n;]*(?i:vga|3d|nvidia|radeon)`),
  ),
  behaviour(
    'reads-binary-header',
    ['T1082'],
    'Reads a system program, whose header tells which processor to build for.',
    typed(
      re`\b(?:cat|head|hexdump|od) ${REST}(?:/bin/(?:echo|ls|busybox|sh)|/proc/self/exe)${END}`,
      re`\bdd ${REST}\bbs=52\b`,
    ),
  ),
  behaviour(
    'reads-network',
    ['T1016'],
    "Reads the machine's addresses, routes or connections.",
    typed(
      runs(re`ifconfig|netstat|ss|arp|route|ip +(?:a|addr|address|r|route|link)`) + END,
      re`\b(?:ipinfo\.io|ifconfig\.me|icanhazip\.com|api\.ipify\.org)`,
    ),
  ),
  behaviour(
    'lists-users',
    ['T1033'],
    'Asks who it is, or who else is logged in.',
    typed(runs('whoami|who|w|id|last|lastlog') + re`(?: +-\w+)* *(?:[;&|)\x60'"]|2?>|$)`),
  ),
  behaviour('lists-processes', ['T1057'], 'Lists the running processes.', typed(runs('ps|top|htop|pgrep|pidof') + END)),
  behaviour(
    'looks-for-miners',
    ['T1057'],
    "Searches the processes for a rival's miner.",
    typed(re`\b(?:e?grep|pgrep|pidof) ${REST}(?:${MINERS})`),
  ),
  behaviour(
    'reads-accounts',
    ['T1087.001', 'T1003.008'],
    'Reads /etc/passwd or /etc/shadow.',
    typed(re`${READER} [^\n;|&>]*/etc/(?:passwd|shadow)${END}`),
  ),
  behaviour(
    'looks-for-secrets',
    ['T1552.001'],
    'Reads private keys, cloud credentials, wallets or .env files.',
    typed(
      re`(?:${READER}|\b(?:find|locate|ls)) [^\n;|&>]*(?:\bid_(?:rsa|ed25519|ecdsa)|\.aws/credentials|\.kube/config|wallet\.dat|[ /'"]\.env)${END}`,
    ),
  ),
];
