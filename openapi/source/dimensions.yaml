# The contract's words for each dimension: each field that has a `route` in domain/query/fields.ts.
# - `item` names the schema of its items, and the operation that gets one.
# - `tag` is its group in Swagger UI, `noun` goes into its descriptions, and `note` is added to its list's.
# - `extra` names a schema with more fields for its items, and `ownParameter` a parameter that only its list takes.
attempt-credentials:
  item: AttemptCredential
  tag: Logins
  noun: username and password
  note: The value is `USERNAME||PASSWORD`.
attempt-logins:
  item: AttemptLogin
  tag: Logins
  noun: login outcome
  note: A session that failed and then got in counts under both.
attempt-passwords:
  item: AttemptPassword
  tag: Logins
  noun: password
  note: '`/attempt-passwords?attempt-username=root` counts only the passwords tried with `root`.'
attempt-usernames: { item: AttemptUsername, tag: Logins, noun: username }
commands:
  item: Command
  tag: Activity
  noun: command text
  note: >-
    The list has each distinct text, with the sessions that typed just that. `command` is a substring, and gives one
    item for all the sessions that contain it. `/commands?commands=xmrig` lists the texts that contain `xmrig`.
malware-hashes:
  item: MalwareHash
  tag: Files
  noun: file hash
  note: '`/malware-hashes?metrics=seen&sort=-firstSeen&top=10` gives the newest files.'
  extra: SampleOutline
  ownParameter: sample-outline
malware-sites:
  item: MalwareSite
  tag: Files
  noun: download site
  note: Give the site as it is written, such as `http://192.0.2.1`. One that is percent-encoded twice works too.
malware-types: { item: MalwareType, tag: Files, noun: way that a file arrived }
origin-asns:
  item: OriginAsn
  tag: Origins
  noun: source ASN
  note: '`metrics=ips` tells one busy machine from a botnet.'
  extra: NetworkName
  ownParameter: network-name
origin-countries: { item: OriginCountry, tag: Origins, noun: source country }
origin-ips: { item: OriginIp, tag: Origins, noun: source address }
origin-ports: { item: OriginPort, tag: Origins, noun: source port }
protocols: { item: Protocol, tag: Targets, noun: protocol }
sensors: { item: Sensor, tag: Targets, noun: sensor }
target-asns: { item: TargetAsn, tag: Targets, noun: target ASN, extra: NetworkName, ownParameter: network-name }
target-countries: { item: TargetCountry, tag: Targets, noun: target country }
target-ips: { item: TargetIp, tag: Targets, noun: target address }
target-ports: { item: TargetPort, tag: Targets, noun: target port }
traffic-types: { item: TrafficType, tag: Activity, noun: traffic type }
client-versions: { item: ClientVersion, tag: Clients, noun: client banner }
client-hasshes:
  item: ClientHassh
  tag: Clients
  noun: client HASSH
  note: '`/client-hasshes?attempt-login=true` gives the clients that got in.'
public-keys: { item: PublicKey, tag: Logins, noun: public key }
command-lines:
  { item: CommandLine, tag: Activity, noun: command line, note: 'A line is one input, which may be a whole script.' }
download-urls: { item: DownloadUrl, tag: Files, noun: download URL }
command-urls: { item: CommandUrl, tag: Activity, noun: typed URL }
forwarding-targets: { item: ForwardingTarget, tag: Activity, noun: forwarding target }
origin-networks: { item: OriginNetwork, tag: Origins, noun: source network }
scripts:
  item: Script
  tag: Activity
  noun: script
  note: >-
    Runs of one script that differ only in addresses, URLs and generated words are one item.
    `/scripts?commands=authorized_keys` gives the scripts that plant a key.
  extra: ScriptExample
attempt-methods:
  item: AttemptMethod
  tag: Logins
  noun: login method
  note: Only an attempt with a password counts among passwords and credentials.
honeypots: { item: Honeypot, tag: Targets, noun: honeypot program }
tags:
  item: Tag
  tag: Findings
  noun: tag
  note: A tag names what a session did, or whose work it is. A release may change the built-in rules.
  extra: TagMeaning
techniques: { item: Technique, tag: Findings, noun: ATT&CK technique, extra: TechniqueName }
session-stages: { item: SessionStage, tag: Findings, noun: stage reached }
planted-keys: { item: PlantedKey, tag: Findings, noun: planted SSH key, extra: KeyDetails }
malware-filenames: { item: MalwareFilename, tag: Files, noun: file name }
event-types: { item: EventType, tag: Activity, noun: type of event }
command-patterns: { item: CommandPattern, tag: Activity, noun: command pattern }
forwarding-ports: { item: ForwardingPort, tag: Activity, noun: forwarding port }
malware-kinds:
  item: MalwareKind
  tag: Files
  noun: kind of file
  note: Only a file whose sample the operator has imported has a kind.
malware-architectures: { item: MalwareArchitecture, tag: Files, noun: processor architecture }
