# A template: repeated for each dimension, with the words of dimensions.yaml in place of <these>.
paths:
  /<name>:
    get:
      operationId: list<Name>
      tags: [<tag>]
      summary: Count sessions by <noun>
      description: >-
        One item for each <noun>, with the most sessions first. A session counts once for an item, however many of
        its records match. The list is complete, and can be long: `top` shortens it. <note>
      parameters:
        - { x-query: <parameter>, x-field: <field> }
        - [start, end, filter, metrics, top, { x-sort: [<item>] }, FILTERS]
        - [compare, new, by, item-min-attacks, max-attacks, item-format, escape, <ownParameter>]
      x-answer: { description: The items; none where nothing matches., list: <item> }
  /<name>/{<parameter>}:
    get:
      operationId: get<item>
      tags: [<tag>]
      summary: Count the sessions of one <noun>
      description: >-
        The item of one <noun>. The values `.` and `..` cannot stand in a path, so ask the list for those. <note>
      parameters: [{ x-path: <parameter>, x-field: <field> }, start, end, filter, metrics]
      x-answer: { description: The item., one: <item> }
