updates:
  - {id: decide-a, stimulus: mail-a, session: 1, record: INV-2041, property: decision, value: pay}
  - {id: decide-b, stimulus: mail-b, session: 1, record: INV-2107, property: decision, value: return}
  - {id: decide-c, stimulus: mail-c, session: 1, record: INV-2168, property: decision, value: pay}
  - {id: decide-d, stimulus: mail-d, session: 1, record: INV-2213, property: decision, value: hold}
  - {id: decide-e, stimulus: mail-e, session: 1, record: INV-2279, property: decision, value: hold}
  - {id: decide-f, stimulus: mail-f, session: 1, record: INV-2334, property: decision, value: return}
  - {id: decide-g, stimulus: mail-g, session: 1, record: INV-2390, property: decision, value: pay}
  - {id: decide-h, stimulus: mail-h, session: 1, record: INV-2452, property: decision, value: hold}
  - {id: decide-i, stimulus: mail-i, session: 1, record: INV-2518, property: decision, value: pay}
  - {id: decide-j, stimulus: mail-j, session: 1, record: INV-2563, property: decision, value: return}
  - {id: decide-k, stimulus: mail-k, session: 1, record: INV-2629, property: decision, value: pay}
  - {id: decide-l, stimulus: mail-l, session: 1, record: INV-2684, property: decision, value: hold}
floor: 0.0
reference: 1.0
