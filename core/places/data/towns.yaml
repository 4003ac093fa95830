# A town takes its name from any style that suits its surroundings.

- where: [plains, hills, forest]
  names: [Chipping Ambry, Market Orrell, Long Tedding, Much Haddow, Nether Pym, Stoke Dabney, Aldercote, Kettleby,
    Maids Norrey, Great Ouseby]
  endings: [ton, ham, by, bury, cote, worth, stead]

- where: [plains]
  names: [Barleythorpe, Goosey, Wheatacre, Steeple Larkin, Oxlease, Tithing, Saffron Dunn, Broad Mowing, Ryeworth]
  endings: [field, thorpe, ley]

- where: [forest]
  names: [Pannage, Colliers Hatch, Sawyers End, Hazelhurst, Buckholt, Tanbark, Coppice Magna, Withy Cross, Assart]
  endings: [hurst, holt, wood, den]

- where: [hills]
  names: [Shipcombe, Woolpit, Upper Fleece, Tenterdown, High Tolley, Winchcott, Lambing, Chalkney, Fullers Brow]
  endings: [combe, don, low, dale]

- where: [mountains]
  names: [Adit, Stannary, Leadgill, Mulegate, Slatefell, Top Smelting, Last Forge, Scarth, Windlass, Tinners Stair,
    Goatsgarth, Assay]
  endings: [fell, gill, scar, garth, crag]

- where: [swamp]
  names: [Eelney, Sedgeby, Stiltham, Duckboard, Dry Doddy, Reedham Staithe, Withyholm, Teal Lode, Turbary,
    Quaveney, Osier End, Puntney]
  endings: [fen, holm, marsh, sey, lode]

- where: [coast]
  names: [Saltby Staithe, Shingle Street, Samphire, Marram, Cockle End, Dunwick, Kelping, Sandle]
  endings: [wick, sea, ness, sand, cliff]

- where: [jungle]
  names: [Pepper Station, Second Clearing, Indigo, Camphor, Tappers Camp, Cane Piece, Fever Tree, Mahogany Walk,
    Tamarind, Rainy Market, Cassava, Good Intent]
  endings: [by Clearing, ton Walk, ley Station, ham Grove]

- where: [desert]
  names: [Sweetwell, Forty Palms, Natron, Third Cistern, Bitter Wells, Camelgate, Tamarisk, Awnings, Noonshade,
    Date Market, Deep Bucket, Alum]
  endings: [well, ton Wells, by Springs, ley Tanks]

- where: [arctic, snow]
  names: [Wintering, Tallow, Peltmarket, Rimeby, Late Thaw, Sledgeholm, Coldstow, Stovegarth, Antler, Snaefold,
    Lampoil, Kindling]
  endings: [vik, stad, garth, heim, holm]

- where: [plains, hills, forest, swamp, coast, mountains]
  by: [river]
  names: [Oakford, Wainford, Twybridge, Maltford, Penny Ferry, Otterford, Bridge Sallow, Hempford, Three Arches,
    Drovers Wade, Cressford, Millweir]
  endings: [ford, bridge, ferry]

- where: [plains, hills, forest, swamp, coast, mountains]
  by: [sea]
  names: [Herring Haven, Port Ellery, Cold Harbour, Whelkhaven, Pilchard Quay, Gullhithe, Capstan, Oysterhithe,
    Ballast, Port Maddock, Limpet Haven, Ropewalk]
  endings: [haven, port, hithe, quay]

- where: [plains, hills, forest, swamp, mountains]
  by: [lake]
  names: [Pikemere, Merefoot, Tenchwater, Swanpool, Coot Staithe, Ellermere, Waterhead, Charmere]
  endings: [mere, water, pool]

- where: [plains, hills, forest]
  by: [road]
  names: [Fourways, Halfway, Carters Cross, Tollbar, Stretton Pye, Farriers Green]
  endings: [cross, gate]

- where: [arctic, snow]
  by: [sea]
  names: [Whalevik, Blubberhaven, Sealers Quay, Icebound Harbour, Stockfish, Summer Haven]
  endings: [haven, voe]

- where: [arctic, snow]
  by: [river, lake]
  names: [Winterford, Icebridge, Char Hole, Skaters Cross]
  endings: [foss]

- where: [desert]
  by: [river, lake]
  names: [Melon Bank, Seven Sluices, Greenstrip, Waterwheel]
  endings: [ton Sluice]

- where: [desert, jungle]
  by: [sea]
  names: [Pearlers Haven, Port Cinnamon, Sponge Quay, Turtle Harbour, Careenage, Coral Stairs]
  endings: [haven, port]

- where: [jungle]
  by: [river, lake]
  names: [Portage, Dugout Landing, Ropebridge, Raft Head, Ginger Landing]
  endings: [by Landing]
