paths:
  /malware-hashes/{hash}/sample:
    get:
      operationId: getSample
      tags: [Files]
      summary: Get what a captured file is
      description: >-
        Facts about the file, if the operator has imported it with `--captures`. A binary itself is never stored or
        served. From `content_size` on, the fields describe the content, which is the file without scp's framing.
      parameters: [{ x-path: hash, x-field: malware_hash }]
      x-answer: { description: The sample., one: Sample }
  /sessions/{session}/recording:
    get:
      operationId: getRecording
      tags: [Records]
      summary: Replay a session's terminal
      description: >-
        The session's recordings in turn, as asciicast 2, which `asciinema play` reads. Only text, colours, cursor
        movement and erasing are kept. Cowrie keeps one recording for all sessions that typed the same, so a marker
        event says where the output is another session's. It needs a key with payloads, and no `Accept` header.
      x-budget: records
      x-any-accept: true
      x-needs-payloads: true
      parameters: [{ x-path: session, x-field: session }]
      responses:
        '200':
          description: A header, and then one event a line.
          content:
            application/x-asciicast:
              schema:
                type: string
                examples:
                  ["{\"version\":2,\"width\":80,\"height\":24,\"timestamp\":1761274290}\n[0.5,\"o\",\"$ id\\r\\n\"]\n"]
components:
  schemas:
    Sample:
      description: What is known of one captured file.
      x-fields: [malware_hash]
      required:
        [
          md5,
          sha1,
          size,
          content_hash,
          content_size,
          kind,
          media_type,
          architecture,
          byte_order,
          is_static,
          is_upx,
          is_cut,
          urls,
          planted_keys,
          tags,
          is_text_cut,
          other_hashes,
        ]
      properties:
        md5: { type: string, examples: [6f1c0b7e5a2d4c3f9b8e7d6a5c4b3a21] }
        sha1: { type: string, examples: [2b7d9e1f0a4c6b8d3e5f7a9c1b2d4e6f8a0c3e5d] }
        size: { type: integer, format: int64, description: In bytes., examples: [4765] }
        content_hash:
          type: string
          description: The SHA-256 of what is inside scp's framing, or else `malware_hash`.
          examples: [9c4e1a7b3d5f0e2c8a6b4d1f7e3c5a9b0d2f4e6a8c1b3d5f7e9a0c2b4d6f8e1a]
        content_size: { type: integer, format: int64, examples: [4745] }
        kind:
          type: string
          description: '`elf`, `script` (text that begins with `#!`), `text`, `archive` or `other`.'
          examples: [script]
        media_type: { type: string, examples: [text/plain] }
        architecture: { type: string, description: 'For ELF, such as `x86-64` or `mips`; else empty.', examples: [''] }
        byte_order: { type: string, description: 'For ELF, `little` or `big`; else empty.', examples: [''] }
        is_static: { type: boolean, description: An ELF file that needs no libraries., examples: [false] }
        is_upx: { type: boolean, description: An ELF file that bears the mark of the packer UPX., examples: [false] }
        is_cut:
          type: boolean
          description: Its ELF segments or scp's header name bytes past its end, as after a broken transfer.
          examples: [false]
        urls:
          type: array
          description: Read from a text as from `commands`; for a binary, the URLs among its strings.
          items: { type: string, examples: ['http://203.0.113.80/bins/bot.mips'] }
        planted_keys:
          type: array
          description: The SSH keys in a text, as `planted_key` names them.
          items: { type: string, examples: ['SHA256:Vq3b0nWm7K1xTzJ5cR8dYe2uHf9LgA4sPi6oNw0BtXk'] }
        tags:
          type: array
          description: The tags that a session would get for typing the text.
          items: { type: string, examples: [downloads] }
        text:
          type: string
          description: Only for a key with payloads, and not where the text holds an address that the operator hides.
        is_text_cut:
          { type: boolean, description: Only the first 1 MiB of the text was kept and read., examples: [false] }
        other_hashes:
          type: array
          description: Up to 100 other files with the same content, the most common first.
          items: { type: string, examples: [5a9b0d2f4e6a8c1b3d5f7e9a0c2b4d6f8e1a9c4e1a7b3d5f0e2c8a6b4d1f7e3c] }
