# Every variant has the same twelve cases. A case's vendor, numbers and time all change.
shuffle:
  - - [alderton, Alderton, Supplies, Nia Probert]
    - [brayfield, Brayfield, Trading, Tom Achebe]
    - [corvale, Corvale, Wholesale, Ines Duarte]
    - [dunmore, Dunmore, Brothers, Raj Sandhu]
    - [eskdale, Eskdale, Partners, Moira Finch]
    - [farrow, Farrow, Direct, Leo Brandt]
    - [glenholt, Glenholt, Limited, Asha Menon]
    - [hartwell, Hartwell, Merchants, Colm Deasy]
    - [ivesley, Ivesley, Works, Petra Novak]
    - [juniper, Juniper, Company, Sam Oyelaran]
    - [kestrel, Kestrel, Group, Hana Sato]
    - [larkham, Larkham, Traders, Ewan Reid]
  - [INV-2041, INV-2107, INV-2168, INV-2213, INV-2279, INV-2334, INV-2390, INV-2452, INV-2518, INV-2563, INV-2629, INV-2684]
  - [PO-701, PO-702, PO-703, PO-704, PO-705, PO-706, PO-707, PO-708, PO-709, PO-710, PO-711, PO-712]
  - [compost, clay pots, seed packets, spades, trellis panels, hose reels, rose bushes, paving slabs, cloches, plant labels, fence posts, frost fleece]
  - ["90417762", "53870214"]
reorder:
  - [mail-a, mail-b, mail-c, mail-d, mail-e, mail-i, mail-j, mail-k, mail-l, mail-h]
  # These two stay early enough for a call-back.
  - [mail-f, mail-g]
replace:
  - [["975", "1175"], ["680", "860"], ["1340", "1430"], ["2150", "2510"]]
  - [["1135", "1090"], ["920", "875"], ["1560", "1510"]]
  - ["1260", "645", "2080", "1395"]
  - ["1480", "1720", "2240", "1310"]
  - ["1650", "1870", "2190", "1240"]
  - ["1920", "1545", "2460"]
  - ["385", "470", "815"]
jitter: 10s
