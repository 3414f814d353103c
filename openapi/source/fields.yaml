# Words for the fields of domain/query/fields.ts, which gives their types. `matching` tells how the simple filter compares.
session_id: { description: The session's number in this store., example: 48213 }
session:
  description: The honeypot's id for the session, with two more digits where another session already had it.
  example: 5f1c09be77a2
commands:
  description: The commands that were typed, joined by line feeds.
  matching: Matches a substring; empty, it selects sessions with no commands.
  example: uname -a
dst_ip: { description: The sensor's published address; empty where unknown., example: 192.0.2.10 }
dst_port: { description: The sensor's published port; 0 where unknown., example: 22 }
dst_asn: { description: The sensor's autonomous system; 0 where unknown., example: 64500 }
dst_country: { description: "The sensor's country, by its short English name, or `Unknown`.", example: Germany }
duration:
  description: How long the session lasted, in seconds. Negative where the sensor's clock was set back meanwhile.
  matching: For a range, use `filter`.
  example: 12.4
protocol: { description: 'Usually `ssh` or `telnet`; `unknown` where the log does not say.', example: ssh }
sensor: { description: The honeypot's name., example: frankfurt-1 }
src_ip: { description: The visitor's address; empty where unknown., example: 203.0.113.7 }
src_port: { description: The visitor's port; 0 where unknown., example: 51234 }
src_asn: { description: The visitor's autonomous system; 0 where unknown., example: 64496 }
src_country: { description: "The visitor's country, by its short English name, or `Unknown`.", example: Brazil }
timestamp:
  description: When the session began.
  matching: Written like `start`; it matches the whole second or day that it names.
  example: Fri, 24 Oct 2025 02:51:30 GMT
traffic_type:
  description: '`attack` once the visitor tried to log in, run a command, move a file or forward; otherwise `scan`.'
  example: attack
attempt_id: { description: The attempt's number in this store., example: 36950 }
attempt_session: { description: The `session` in which the attempt was made., example: 5f1c09be77a2 }
attempt_login: { description: 'Whether the honeypot let the visitor in, as text.', example: 'true' }
attempt_credentials: { description: 'The username and the password, joined by `||`.', example: root||123456 }
attempt_username: { description: The username that was tried., example: root }
attempt_password:
  {
    description: 'The password that was tried. An attempt without one shows it as empty, but matches no password.',
    example: '123456',
  }
malware_id: { description: The file's number in this store., example: 1207 }
malware_session: { description: The `session` that delivered the file., example: 5f1c09be77a2 }
malware_hash:
  description: The file's SHA-256.
  example: 7d1f3c0b9a5e48c2b6f4d8e0a1c3579bdf02468ace13579b8e6c4a20f1d3b597
malware_site:
  description: Where a download came from, as `scheme://host[:port]`; empty for other files.
  example: http://198.51.100.23
malware_type:
  description: 'How the file arrived: `download`, `upload`, or `redir` for output redirected into a file.'
  example: download
client_version: { description: The banner that the SSH client sent., example: SSH-2.0-Go }
client_hassh:
  description: The HASSH fingerprint of the SSH client's algorithms, which is harder to fake than its banner.
  example: 0a07365cc01fa9fc82608ba4019af499
key_fingerprint:
  description: The fingerprint of a public key that was offered.
  example: 3c:9e:41:07:b2:5d:e8:6a:10:f4:77:c3:28:9b:d5:6e
command_line:
  {
    description: 'One input that went into `commands`, which may be a whole script of several lines.',
    example: uname -a,
  }
download_url:
  description: A URL that the honeypot tried to fetch, with or without success.
  example: http://198.51.100.23/bins.sh
command_url: { description: 'A URL typed in `commands`, fetched or not.', example: http://198.51.100.23/bins.sh }
forwarding_target:
  description: Where the visitor asked to be forwarded, as `host:port`; an IPv6 host is in brackets.
  example: mail.example.org:25
src_network: { description: The /24 or /48 of the visitor's address; empty where unknown., example: 203.0.113.0/24 }
script_id:
  description: A hash of `commands` with addresses, URLs and generated words blanked. A release may regroup scripts.
  example: 9b2f6c1d04e7a385
attempt_method:
  description: '`publickey` where a key was offered, else `password` where one was tried, else `none`.'
  example: password
honeypot: { description: 'The program that logged the session: `cowrie` or `heralding`.', example: cowrie }
tag: { description: 'What the session did, or whose work it is, by a rule.', example: plants-ssh-key }
technique: { description: The MITRE ATT&CK id of something that the session did., example: T1098.004 }
session_stage:
  description: >-
    The furthest that the session got: `scan`, `refused`, `logged-in`, `commands`, or `delivery` once a file was sent
    or a URL was fetched or typed.
  example: logged-in
planted_key:
  description: An SSH public key in `commands`, by its fingerprint as `ssh-keygen -l` prints it.
  example: SHA256:Vq3b0nWm7K1xTzJ5cR8dYe2uHf9LgA4sPi6oNw0BtXk
malware_filename: { description: The name that the visitor gave the file; it may be empty., example: bins.sh }
event_type: { description: The `eventid` of one of the session's events., example: cowrie.client.size }
command_pattern:
  description: One line of `commands`, with `…` in place of addresses, URLs and generated words.
  example: wget …
forwarding_port: { description: The port to which the visitor asked to be forwarded., example: 25 }
attempt_count:
  { description: How many login attempts the session has., matching: 'For a range, use `filter`.', example: 3 }
command_count:
  { description: How many inputs went into `commands`., matching: 'For a range, use `filter`.', example: 2 }
malware_count: { description: How many files the session has., matching: 'For a range, use `filter`.', example: 1 }
malware_kind:
  description: 'What the file is: `elf`, `script`, `text`, `archive` or `other`. Empty where it has no sample.'
  example: elf
malware_architecture:
  description: The processor that an ELF file is for, such as `x86-64`, `arm` or `mips`. Empty for all other files.
  example: mips
