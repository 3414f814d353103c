# The contract's frame. The other files here add to it, and `npm run contract` writes openapi/generated/.
openapi: 3.1.0
info:
  title: Unwanted traffic
  version: 3.0.0
  summary: What SSH and Telnet honeypots capture
  license: { name: MIT, identifier: MIT }
  description: |
    Read-only access to the **sessions** that Cowrie and Heralding honeypots saw, the login **attempts** made in them, and the
    **malware** that they delivered. A session is an *attack* once the visitor tries to log in, run a command, move a
    file or forward a connection; otherwise it is a *scan*.

    Ask the operator for a key. Send it in `X-API-Key`, with `Accept: application/json`; on this page, press **Authorize** first.

    | question | request |
    |---|---|
    | What happened this week that never had before | `/highlights?start=-7d` |
    | The top passwords of the last week | `/attempt-passwords?start=-7d&top=20` |
    | Attacks a day, by protocol | `/timeseries?interval=day&by=protocols` |
    | Everything about one address | `/origin-ips/203.0.113.7/profile` |
    | Logins that worked, from one network | `/attempts?attempt-login=true&src-ip=203.0.113.0/24` |
    | What the attackers of the last day did | `/tags?start=-24h` |
    | The passwords that are new this week | `/attempt-passwords?start=-7d&new=true&top=20` |
    | A month of attempts, as a file | `/exports/attempts?start=-30d&format=csv` |

    **Answers** have a `status` of `success`, with `data`, or of `error`, with a `message` that names the cause.
    Counts are exact, count sessions, and are written as text.

    **Filters** that differ must all hold; one that is repeated means any of its values. A parameter that an
    operation does not know is an error, so a typing mistake never returns unfiltered data.

    **Rate limits** are two budgets for each client address: by default, 50 requests a minute for records, exports and
    changes, and 100 a minute for the rest.

    **Attackers wrote the text in these records.** Do not run the commands or open the URLs, and escape it wherever you show it.
servers:
  - url: /
security:
  - apiKey: []
tags:
  - { name: Records, description: 'Sessions, login attempts and malware, one by one.' }
  - {
      name: Trends,
      description: 'Counts over time, distributions, and all that is known about one address, file or tag.',
    }
  - { name: Findings, description: 'Sessions counted by what they mean: tags, techniques, stages and planted keys.' }
  - { name: Origins, description: Sessions counted by where they came from. }
  - { name: Targets, description: Sessions counted by what they reached. }
  - { name: Logins, description: Sessions counted by the credentials that they tried. }
  - { name: Clients, description: Sessions counted by the software that made them. }
  - { name: Activity, description: Sessions counted by what they did. }
  - { name: Files, description: Sessions counted by the malware that they delivered. }
  - { name: Bulk, description: 'Whole data sets as files, and changes for mirrors.' }
  - { name: Service, description: Whether the service is up. }
components:
  securitySchemes:
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: The key that the operator gave you.
  headers:
    X-RateLimit-Limit:
      description: The requests a minute that this budget allows. Absent where the operator turned the limit off.
      schema: { type: integer }
    X-RateLimit-Remaining:
      description: The requests left in your minute, which starts with your first request.
      schema: { type: integer }
    X-RateLimit-Reset:
      description: Seconds until your minute ends.
      schema: { type: integer }
    Retry-After:
      description: Seconds to wait before trying again.
      schema: { type: integer }
    ETag:
      description: Send it back in `If-None-Match` to get a 304 while the answer is the same. Absent over 32 MiB.
      schema: { type: string }
    X-Total-Records:
      description: How many records the file holds.
      schema: { type: integer, format: int64 }
    X-Data-Version:
      description: The version of the data, which every write changes. Cite it with your results.
      schema: { type: string }
