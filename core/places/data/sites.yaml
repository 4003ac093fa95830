- scene: unlit-beacon
  where: [coast, plains, forest, hills, jungle, swamp, mountains, arctic, snow, desert]
  text: A signal beacon whose keeper cannot light it.
  rumour: Nobody has seen a light at {name} since the spring.
  names: [Tolley's Beacon, Damp Tinder]
  nouns: [Beacon, Light]
- scene: inn-with-places-laid
  where: [coast, plains, forest, hills, jungle, swamp, mountains, arctic, snow, desert]
  can_hide: true
  text: An empty inn with a place laid for each traveller.
  rumour: They are always expecting you at {name}.
  names: [Cold Supper, Travellers' Joy]
  nouns: [Inn, Arms]
