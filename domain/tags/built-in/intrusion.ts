// Behaviours that change the machine: bringing programs in, staying, and covering tracks.
import { any, behaviour, END, re, REST, runs, typed, writesTo } from './writing.js';

const HEX_BYTE = re`\\+x[0-9A-Fa-f]{2}`;
/** Not one that takes a file's name, which may look like a host's. */
const FLAG = re`(?:-[sSLkfqv46]+|-q?O ?-|--(?:silent|quiet|insecure|location|no-check-certificate))`;
const HOST = re`[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?`;
const REMOVES = re`\b(?:rm|shred|unlink|truncate) ${REST}`;
const STOPS = (services: string): string =>
  re`\bsystemctl +(?:stop|disable|mask) +(?:${services})|(?:${services})(?:\.service)? +stop\b`;

export const INTRUSION = [
  behaviour(
    'downloads',
    ['T1105'],
    'Fetches a file with wget, curl, tftp or ftpget.',
    any(
      typed(
        re`^(?:[^#\n]|\S#)*\b(?:wget|curl|tftp|ftpget)(?:[ \t]|\$\{?IFS)${REST}(?:://|\d\.\d+\.\d+\.\d|\.[a-z]{2,}/)`,
        runs('wget|curl') + re`(?: +${FLAG})* +["']?${HOST}${END}`,
      ),
      { download_url: { $ne: '' } },
    ),
  ),
  behaviour(
    'uploads',
    ['T1105'],
    'Sends a file over SFTP or scp.',
    any({ malware_type: 'upload' }, typed(runs('scp') + re`(?: +-\w+)* +-\w*t\b`)),
  ),
  behaviour(
    'pipes-to-shell',
    ['T1059.004'],
    'Pipes what it downloads or decodes straight into a shell.',
    typed(
      re`\b(?:wget|curl|base64) [^\n;]*[^|\n]\| *(?:sudo +)?(?:/bin/|busybox +)?(?:ba|da|a)?sh${END}`,
      re`\b(?:ba)?sh +(?:-c +["']?\$|<)\( *(?:wget|curl) `,
    ),
  ),
  behaviour(
    'opens-raw-socket',
    ['T1095'],
    "Opens a connection through the shell's /dev/tcp or /dev/udp, or hands a shell to netcat.",
    typed('/dev/(?:tcp|udp)/', re`\b(?:nc|ncat|netcat) (?:${REST} )?-[ec] +(?:/bin/)?(?:ba)?sh\b`),
  ),
  behaviour(
    'types-binary',
    ['T1105', 'T1027'],
    'Writes a program to a file by typing its bytes in hex.',
    typed(
      re`\\+x7[fF]\\+x45\\+x4[cC]\\+x46[^\n;|]*>`,
      re`\b(?:echo|printf) (?:-\w+ )*["']?(?:${HEX_BYTE}){2,}["']? *>>`,
    ),
  ),
  behaviour(
    'decodes-base64',
    ['T1140'],
    'Decodes base64 text.',
    typed(re`\bbase64 +(?:-d|-di|-D|--decode)\b`, re`\bb64decode\(`),
  ),
  behaviour(
    'makes-executable',
    ['T1222.002'],
    'Makes a file executable.',
    typed(re`\bchmod +(?:-\w+ +)*(?:[ugoa]*\+[rw]*x|0?[1357][0-7]{2} )`),
  ),
  behaviour(
    'installs-packages',
    [],
    "Installs software with the system's package manager.",
    typed(runs('apt|apt-get|yum|dnf|apk|opkg|zypper') + re` +(?:-\S+ +)*(?:install|add)\b`),
  ),
  behaviour(
    'mines-cryptocurrency',
    ['T1496.001'],
    'Fetches or starts a miner, or names a mining pool.',
    typed(
      re`stratum\d?\+(?:tcp|ssl|tls)://`,
      '--donate-level',
      re`\b(?:c3pool|moneroocean|supportxmr|minexmr|nanopool|hashvault)\b`,
      re`(?:\./|://[^\s;|&]*/)(?:xmrig|cnrig|minerd|cpuminer)`,
    ),
  ),
  behaviour(
    'kills-processes',
    ['T1489'],
    "Kills processes, most often a rival's.",
    typed(runs('pkill|killall') + ' ', re`\bkill +-(?:9|KILL)\b`, re`\bxargs ${REST}\bkill\b`),
  ),
  behaviour(
    'plants-ssh-key',
    ['T1098.004'],
    'Writes to an authorized_keys file.',
    any(
      typed(
        writesTo('authorized_keys'),
        re`\b(?:cp|mv) ${REST} \S*authorized_keys2? *(?:[;&|]|$)`,
        re` -[oO] *\S*authorized_keys`,
      ),
      { malware_filename: { $regex: 'authorized_keys2?$' } },
    ),
  ),
  behaviour(
    'changes-password',
    ['T1098'],
    "Changes an account's password.",
    typed(runs('chpasswd|passwd') + END, re`\busermod ${REST}(?:-p|--password)\b`),
  ),
  behaviour(
    'adds-user',
    ['T1136.001'],
    'Adds an account.',
    typed(runs('useradd|adduser') + ' ', re`>> */etc/passwd\b`),
  ),
  behaviour(
    'uses-sudo',
    ['T1548.003'],
    'Runs a command through sudo, or edits sudoers.',
    typed(runs('sudo') + ' ', writesTo('/etc/sudoers')),
  ),
  behaviour(
    'schedules-cron',
    ['T1053.003'],
    'Installs a cron job.',
    typed(
      re`\| *(?:sudo +)?crontab(?: +-)? *(?:[;&|)'"]|2?>|$)`,
      runs('crontab') + re` +(?:-e\b|[\w./$~][^\s>]*${END})`,
      writesTo('/etc/cron|/var/spool/cron'),
      re`\b(?:cp|mv) ${REST} /etc/cron`,
    ),
  ),
  behaviour(
    'installs-service',
    ['T1543.002'],
    'Installs or enables a systemd service.',
    typed(re`\bsystemctl +(?:--\w+ +)*enable\b`, writesTo(re`systemd/\S*\.service`)),
  ),
  behaviour(
    'edits-boot-script',
    ['T1037.004'],
    'Adds to rc.local or init.d.',
    typed(writesTo(re`/etc/(?:rc\.local|rc\.d/|init\.d/)`), re`\bupdate-rc\.d \S+ defaults`, re`\bchkconfig --add\b`),
  ),
  behaviour(
    'edits-shell-profile',
    ['T1546.004'],
    "Adds to a shell's start-up file.",
    typed(writesTo(re`\.bashrc|\.bash_profile|\.profile|/etc/profile`)),
  ),
  behaviour(
    'changes-file-attributes',
    ['T1222.002'],
    'Locks or unlocks files with chattr.',
    typed(re`\bchattr +(?:-R +)?[-+=][a-zA-Z]`),
  ),
  behaviour(
    'disables-firewall',
    ['T1686'],
    'Stops or empties the firewall.',
    typed(
      STOPS('iptables|firewalld|ufw|nftables|SuSEfirewall2'),
      re`\biptables +(?:-F|--flush)\b`,
      re`\bufw +disable\b`,
    ),
  ),
  behaviour(
    'disables-defences',
    ['T1685'],
    'Turns off SELinux, AppArmor, auditing or a security agent.',
    typed(
      re`\bsetenforce +0`,
      'SELINUX=disabled',
      STOPS('apparmor|auditd|fail2ban|aegis|aliyun'),
      re`\bp?kill(?:all)? ${REST}(?i:aliyun|yunjing)`,
    ),
  ),
  behaviour(
    'clears-history',
    ['T1070.003'],
    "Clears the shell's history, or turns it off.",
    typed(
      re`\bhistory +-\w*c`,
      re`\bunset ${REST}\bHISTFILE\b`,
      re`\bHISTFILE=/dev/null`,
      re`\bHIST(?:FILE)?SIZE=0\b`,
      re`(?:${REMOVES}|> *\S*)\.bash_history`,
    ),
  ),
  behaviour(
    'clears-logs',
    ['T1685.006'],
    'Deletes or empties system logs.',
    typed(re`(?:${REMOVES}|(?:^|[^>\n])> *)/var/(?:log\b|run/utmp)`, re`\bjournalctl ${REST}--vacuum`),
  ),
  behaviour(
    'wipes-system',
    ['T1485'],
    'Deletes the root folder, or overwrites a disk.',
    typed(re`\brm +(?:-[\w-]+ +)+/\*?${END}`, re`(?:\bof=|> *)/dev/(?:[shv]d[a-z]|mtd|mmcblk|nvme)`),
  ),
];
