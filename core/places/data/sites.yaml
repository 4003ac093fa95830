# The kinds of site. Each scene is in core/scene/library, in one of the files whose names begin with "sites".

- scene: spite-towers
  where: [plains, hills, coast]
  text: Two rival brothers' towers lean together, with a secret room where they touch.
  rumour: Those two never spoke again after {name}, but you can see half the world from the top.
  names: [Tolley's Folly, Brotherly Love, Spite Towers, Overlook, Tit-for-Tat, Ancient Lights]
  nouns: [Folly, Spite]

- scene: stones-that-drink
  where: [plains, hills, coast, snow]
  text: A ring of standing stones that cannot be counted, and that walks to a pool at night.
  rumour: My uncle counted the stones at {name} three times, and came home and went to bed.
  names: [Nine Wethers, Long Peg's Daughters, Countless Stones, Thirsty Men, Nine-or-Ten, Wet Maidens]
  nouns: [Wethers, Stones]

- scene: unused-gallows
  where: [plains, hills, swamp]
  text: A gallows that has never been used, kept up by its fifth hereditary hangman.
  rumour: Best runner beans in the country come from {name}, if you don't mind how he looks at your neck.
  names: [Hangman's Acre, Long Drop, Ketch's Garden, Gallowtree, Wait-a-While, Hempen End]
  nouns: [Drop, Gallows]

- scene: well-with-a-backlog
  where: [plains, hills, forest]
  can_hide: true
  text: A wishing well whose one clerk is ninety years behind.
  rumour: Gran wished for a pony at {name} when she was five, and it came the week we buried her.
  names: [Pinwell, Penny Well, By-and-By, Farthing Hole, Maiden's Hope, Patience Well]
  nouns: [Well, Wish]

- scene: battle-that-missed
  where: [plains, hills, desert, snow]
  text: The camps of two armies that never found each other, with their stores still buried.
  rumour: We won a great victory at {name}, and so, I hear, did they.
  names: [Battle Flat, Both Victories, Bloodless Field, Marshal's Wait, Two Camps, Standoff]
  nouns: [Victory, Stand]

- scene: barrow-on-loan
  where: [plains, hills, forest, snow]
  can_hide: true
  text: The barrow of a mild old king, whose grave goods have nearly all been borrowed.
  rumour: That ladle came from {name}, and we've been meaning to take it back since my grandfather's time.
  names: [Lender's Howe, King Orry's Tump, Borrow Hill, Tuesday Barrow, Owing Low, Poor King's Knap]
  nouns: [Howe, Tump]

- scene: mill-that-makes-wind
  where: [plains, coast]
  text: A donkey-driven windmill that makes the district's wind.
  rumour: If it's blowing like this tomorrow, somebody ought to go to {name} and have a word.
  names: [Backward Mill, Donkey Mill, Bluster, Lose-Hat, Draught House, Old Bellows]
  nouns: [Mill, Sails]

- scene: aqueduct-to-nowhere
  where: [desert, plains, hills, jungle]
  text: A sound aqueduct to a vanished city, shut off by its keeper for arrears.
  rumour: There's water enough for a city at {name}, and one old woman with her hand on the tap.
  names: [Hundred Arches, Conduit End, Stopcock, Arrears, Dry Arches, Emperor's Gutter]
  nouns: [Arches, Conduit]

- scene: town-never-built
  where: [plains, desert, swamp]
  text: The street signs of a city that was a swindle, with one citizen and one good pump.
  rumour: My father bought a house at {name}, facing the opera, and never liked to go and look.
  names: [New Prosperity, Opera Street, Great Prospect, Plot Nineteen, Metropolis, Eligible Lots]
  nouns: [Bargain, Plot]

- scene: chalk-giant
  where: [hills]
  text: An overgrown hill figure that feels the weeds, with a spring in its eye.
  rumour: Nobody has been up to weed {name} in years, and he's getting restless.
  names: [Long Man, Old Pointer, Chalky Tom, Gog Down, Whitelimb, Scouring Hill]
  nouns: [Giant, Long Man]

- scene: army-dovecote
  where: [plains, forest, hills]
  text: A disbanded army's pigeon tower, where the birds have kept up discipline.
  rumour: The pigeons at {name} know everything that moves, but they'll only tell an officer.
  names: [Culverhouse, Pigeon Barracks, Last Post, Signal Cote, Dispatches, Fort Squab]
  nouns: [Loft, Dovecote]

- scene: maze-with-a-party
  where: [plains, forest]
  text: A hedge maze gone wild, with a garden party lost in it for fifty years.
  rumour: My aunt went to tea at {name} before I was born, and we still keep her room.
  names: [Troy Town, Mizmaze, Lady Anne's Puzzle, Yew Tangle, Julian's Bower, Long Teatime]
  nouns: [Maze, Puzzle]

- scene: ship-on-dry-land
  where: [plains, hills, mountains, desert]
  text: A ship built against a flood that has not come, fully stocked and with its prophet aboard.
  rumour: We all laugh about {name}, but I notice people are civil to him when it clouds over.
  names: [High and Dry, Told-You-So, Dry Dock, Deluge Farm, Prophet's Keel, Ship Aground]
  nouns: [Ark, Hulk]

- scene: bell-too-big
  where: [forest, hills, plains, jungle]
  text: A huge bell, never rung, lies mouth up in its casting pit and is full of rain.
  rumour: Every spoon in this town went into the bell at {name}, and we've not had one note out of it.
  names: [Great Tom, Dumb Bell, Founder's Pit, Big Margery, Bellpit, Clapperless]
  nouns: [Bell, Casting]

- scene: king-in-the-tree
  where: [forest, jungle]
  can_hide: true
  text: A great tree in which a beaten king's court has been hiding for four generations.
  rumour: There's nobody up the tree at {name}, and if you go by you're to say so, loudly.
  names: [Royal Oak, King's Perch, Nobody's Tree, High Court, Pretender's Bough, Owl Palace]
  nouns: [Perch, Tree]

- scene: robbers-bypassed
  where: [forest, hills, mountains, jungle]
  can_hide: true
  text: The cave of five aged robbers, whose road was moved thirty years ago.
  rumour: If you pass {name}, be kind and act frightened.
  names: [Cutpurse Hole, Stand-and-Deliver, Thieves' Kitchen, Old Road Cave, Black Jem's Parlour, Lean Pickings]
  nouns: [Den, Hideout]

- scene: ice-house-vintages
  where: [forest, plains, desert]
  can_hide: true
  text: A buried ice house, in which each block holds the winter that it was cut in.
  rumour: The old lord kept every winter he ever had at {name}, and one of them ought not to be opened.
  names: [Cold Comfort, Winter Cellar, Lord's Larder, Snow Pit, Yesteryear, Chilblain House]
  nouns: [Icehouse, Cellar]

- scene: petrifying-spring
  where: [forest, hills, mountains]
  can_hide: true
  text: A spring that turns things to stone, including a scholar who is still alive inside.
  rumour: A gentleman went to {name} to see how long it takes, and he's said to be getting on well.
  names: [Dropping Well, Stone Hats, Mother Skeat's Drip, Hard Water, Scholar's Seat, Limey Spout]
  nouns: [Drip, Spout]

- scene: bear-keeps-the-inn
  where: [forest, snow, mountains]
  text: A lonely inn, well kept by the late landlord's dancing bear.
  rumour: You'll get a clean bed at {name}, and nobody has ever left without paying.
  names: [Bear and Fiddle, Bruin's, Widow's Arms, Honeypot Inn, Ragged Staff, Ursula's]
  nouns: [Inn, Arms]

- scene: top-of-a-tower
  where: [plains, forest, hills, swamp]
  text: The top room of a wizard's tower stays up only because he has not noticed that the rest is gone.
  rumour: Half our pigsties came out of {name}, so don't go saying anything to him.
  names: [Stairless, Conjuror's Garret, Top Storey, Doctor Pym's Attic, Free Stone, Mind-the-Step]
  nouns: [Garret, Attic]

- scene: beavers-mill
  where: [forest, plains, hills, swamp, snow]
  by: [river, lake]
  text: An abandoned watermill, kept in repair and enlarged by beavers.
  rumour: The wheel's still turning at {name}, and the miller twenty years gone.
  names: [Beverley Mill, Stick Mill, Paddletail Mill, Gnawn Mill, Flourless, Busy Weir]
  nouns: [Weir, Wheel]

- scene: tomb-of-the-horse
  where: [plains, desert, hills]
  text: The grand tomb of a war horse who won her general's battles, and who still haunts the trough.
  rumour: Take an apple if you're going by {name}, and hold your hand flat.
  names: [Grey Mare's Grave, Old Bess, Horse Monument, Dapple's Tomb, Marble Stable, Mare's Trough]
  nouns: [Mare, Charger]

- scene: milestone-yard
  where: [plains, hills, mountains, desert]
  text: A mason's yard of undelivered milestones, where each pace is as good as a mile.
  rumour: It's forty yards across {name}, and you'll want to take sandwiches.
  names: [Sixty Mile Yard, Short Miles, Mason's Loss, Turnpike End, Cancelled Road, Footsore]
  nouns: [Miles, Yard]

- scene: jealous-lens
  where: [hills, mountains, coast, forest]
  can_hide: true
  text: A camera obscura that a jealous husband built to watch one cottage.
  rumour: You can see the whole country on a table at {name}, though he only ever looked at the one bit.
  names: [Peeping House, Cuckold's Lookout, Squint, Dark Room, Spyglass Hut, Husband's Eye]
  nouns: [Squint, Lookout]

- scene: wreckers-light
  where: [coast]
  text: A wreckers' false lighthouse that was built in the right place by mistake.
  rumour: We send the man at {name} a ham every year for saving the fleet, and he sends back a curse.
  names: [False Light, Wrecker's Luck, Honest Mistake, Liar's Lamp, Blunder Head, Turncoat Point]
  nouns: [Light, Lantern]

- scene: salt-boilers
  where: [coast, desert]
  text: Salt pans worked by very old salters, who throw away the fresh water.
  rumour: Nobody has died at {name} in living memory, or if they have it doesn't show.
  names: [Saltcote, Old Pans, Pickle Row, Brine House, Wellkept, Seven Pans]
  nouns: [Pans, Saltings]

- scene: smugglers-hole
  where: [coast, swamp]
  can_hide: true
  text: The store of some smugglers who have carried on since the duty was abolished.
  rumour: You can get tea at {name}, at midnight, for only a little more than in the shop.
  names: [Brandy Hole, Moonrakers, Owlers' Gap, Pepper Cove, Hushaby Cave, Parson's Cellar]
  nouns: [Hole, Run]

- scene: drowned-chapel
  where: [coast, swamp]
  text: A flooded chapel with a congregation of eels, and a fresh spring in its font.
  rumour: They get a better turnout at {name} now than they did when it was dry.
  names: [Wet Chapel, Steeple-in-the-Water, Low Church, Eel Minster, Chapel Under, Damp Hassocks]
  nouns: [Chapel, Steeple]

- scene: figureheads-ashore
  where: [coast, arctic]
  by: [sea]
  text: A shore where widows tend the figureheads of lost ships, each of which faces its home port.
  rumour: If a ship's overdue we walk out to {name}, and hope not to know anybody.
  names: [Wooden Ladies, Widows' Row, Homeward Strand, Lookhome, Painted Wives, All Ashore]
  nouns: [Ladies, Strand]

- scene: throne-in-the-tide
  where: [coast]
  text: A throne on the sands, whose holder believes that he turns the tide.
  rumour: Say what you like about the man at {name}, he hasn't missed a tide yet.
  names: [King's Wetting, Thusfar, Ebb Chair, Tidesman's Seat, Ebbing Stool, Wet Throne]
  nouns: [Chair, Ebb]

- scene: sinking-house
  where: [swamp]
  text: A house that sinks a storey in each generation, with all the generations still at home.
  rumour: They're a very old family at {name}, and they go down a long way.
  names: [Twenty Storeys, Settling Hall, Deep Manor, Low Gables, Soft Footing, Gradual House]
  nouns: [Hall, Manor]

- scene: duck-decoy
  where: [swamp, coast]
  can_hide: true
  text: A decoy for catching people, built and run by ducks.
  rumour: If you see a pie lying about at {name}, ask yourself who baked it.
  names: [Old Decoy, Drake's Pipe, Turnabout, Pie Corner, Fowler's End, Coy Pond]
  nouns: [Decoy, Pipe]

- scene: wisps-roost
  where: [swamp, forest]
  can_hide: true
  text: The hollow willow where will-o'-the-wisps roost and train their young.
  rumour: All those lights have to go somewhere in the daytime, and I say it's {name}.
  names: [Lantern Willow, Jack's Lodging, Hinkypunk, Candle School, Peg-a-Lantern, Follow-Me]
  nouns: [Candle, Willow]

- scene: eel-rent-barn
  where: [swamp]
  text: A vanished abbey's barn, crammed with the smoked eels that its tenants still pay.
  rumour: They'd give anything at {name} for somebody to come and collect the rent.
  names: [Abbot's Due, Tithe Barn, Quarter Day, Eel Grange, Ten Thousand Sticks, Rent Barn]
  nouns: [Grange, Tithe]

- scene: fallen-head
  where: [jungle, desert, swamp]
  text: The fallen head of a stone emperor, awake and deafened by the rain in his ear.
  rumour: There's good water at {name}, if you don't mind drinking out of an ear.
  names: [Deaf Emperor, Old Pardon, King's Ear, Great Cheek, Earwater, Fallen Majesty]
  nouns: [Head, Ear]

- scene: monkeys-keep-the-rite
  where: [jungle]
  text: A temple where monkeys keep up the dead priests' rain rite, all but the responses.
  rumour: The bells still ring on time at {name}, and there hasn't been a priest for three hundred years.
  names: [Monkey Minster, Little Brothers, Apes' Vespers, Hairy Friars, Tailed Choir, Mango Priory]
  nouns: [Temple, Shrine]

- scene: jungle-opera-house
  where: [jungle]
  text: An overgrown opera house, whose caretaker still expects the singer that it was built for.
  rumour: They light the lamps every night at {name}, in case she comes.
  names: [Pepper Opera, Baron's Playhouse, Opening Night, Long Interval, Madame's Theatre, Empty House]
  nouns: [Opera, Theatre]

- scene: well-of-offerings
  where: [jungle]
  can_hide: true
  text: A sacrificial sinkhole, with a village of the survivors' descendants at the bottom.
  rumour: They used to throw people down {name}, and on a still night you can smell frying.
  names: [Maidens' Leap, Bride Well, Deep End, Good Riddance, Chosen Few, Offering Hole]
  nouns: [Leap, Plunge]

- scene: fig-that-was-a-fort
  where: [jungle, swamp]
  text: A strangler fig that has kept the shape and the habits of the fort that it killed.
  rumour: The garrison left {name} two hundred years ago, and it still hasn't surrendered.
  names: [Fort Fig, Green Garrison, Wooden Walls, Fort Perpetual, Banyan Keep, Root Barracks]
  nouns: [Fort, Redoubt]

- scene: tunnels-that-missed
  where: [mountains, hills]
  text: Two tunnels that were meant to meet, one with a pool in it and one with a sleeping wyrm.
  rumour: We paid for one tunnel at {name} and got two, and I wouldn't use the warm one.
  names: [Near Miss, Twin Adits, Yardout, Engineer's Shame, Double Bore, Nostrils]
  nouns: [Bore, Tunnel]

- scene: border-of-nothing
  where: [mountains, snow, desert, arctic]
  text: The border post of two vanished countries, whose guards have married.
  rumour: You'll need papers for {name}, though there's nowhere left to get them from.
  names: [Old Frontier, Customs House, Passport Cottage, Toll Kitchen, Striped Pole, Twelve Foot March]
  nouns: [Bar, Customs]

- scene: early-echo
  where: [mountains]
  text: A gorge whose echo comes before the sound.
  rumour: I went to {name} to practise proposing, and heard what I'd say afterwards, so I didn't.
  names: [Backword, Forehear, Prompter's Gorge, Interrupting Rocks, Said-So, Hasty Gill]
  nouns: [Echo, Answer]

- scene: bath-with-precedence
  where: [mountains, arctic, snow]
  can_hide: true
  text: A hot spring that the animals share under truce, in order of seniority.
  rumour: You can have a hot bath at {name}, so long as you let the goat go first.
  names: [Goat's Bath, Warm Truce, Kettle Hole, Old Reeky, Saturday Pool, Wolf-and-Hare]
  nouns: [Bath, Kettle]

- scene: cloud-pound
  where: [mountains, desert, coast]
  text: A pound where stray clouds are netted, penned and milked.
  rumour: We'd get more rain here if they didn't keep impounding it at {name}.
  names: [Cloud Pound, Pinfold, Fog Dairy, Strays, Mizzle Farm, Drizzle Pens]
  nouns: [Pound, Nets]

- scene: rocs-nest
  where: [mountains, desert, coast]
  text: A roc's nest, built of stolen roofs and carts, with one egg and one patient carter.
  rumour: If you get to {name}, see if there's a green roof with a weathercock, because it's mine.
  names: [Windfalls, Great Nest, Carter's Lift, Rafter Crag, Hen's Castle, Magpie Crag]
  nouns: [Nest, Eyrie]

- scene: depot-for-the-others
  where: [arctic, snow, desert]
  can_hide: true
  text: A full depot, which each half of a starving expedition left for the other.
  rumour: Twenty men starved within a day of {name}, and they say it's full to the lid.
  names: [One Ton Depot, Courtesy Cairn, Camp Plenty, Last Depot, Captain's Share, Two Notes]
  nouns: [Depot, Cache]

- scene: mammoth-mine
  where: [arctic, snow]
  text: A frozen mammoth that one family mines for meat, and that does not know.
  rumour: The meat from {name} is very well hung.
  names: [Meat Mine, Old Tusker, Rump End, Long Dinner, Cold Cuts, Grandfather's Find]
  nouns: [Mammoth, Seam]

- scene: farthest-cairns
  where: [arctic, snow, desert]
  text: A row of explorers' cairns, each a few feet beyond the one before.
  rumour: Nobody has ever been beyond {name}, except to get the goats back.
  names: [Scaife's Farthest, Cape Farther, Utmost Cairn, Thirty-One Flags, Ne Plus Ultra, Last Cairn But One]
  nouns: [Farthest, Cairn]

- scene: ice-palace
  where: [arctic, snow]
  text: A palace carved from ice for one night, complete to the books and the cat.
  rumour: They built {name} for one party, and left the cat.
  names: [Empress's Whim, Cold Welcome, Winter Palace, Icicle Court, Glass Hall, Shivers]
  nouns: [Whim, Palace]

- scene: sky-laundry
  where: [arctic, snow]
  text: The laundry where the aurora is washed and hung out.
  rumour: When the sky's gone pink, it means somebody at {name} has left a sock in.
  names: [Sky Laundry, Green Tubs, Washday, Merry Dancers, Long Line, Tenter Ice]
  nouns: [Laundry, Tubs]

- scene: trolls-at-dinner
  where: [mountains, forest, snow, arctic]
  can_hide: true
  text: Three trolls turned to stone round their pot, one of them holding the larder key.
  rumour: Nobody has found the larder at {name}, and you don't want to be looking during an eclipse.
  names: [Three Cooks, Late Supper, Trollpot, Daybreak Stones, Last Word, Muttonstones]
  nouns: [Trolls, Supper]

- scene: sphinx-needs-a-riddle
  where: [desert]
  text: A well guarded by a sphinx whose riddle everyone knows.
  rumour: There's a well at {name}, and the answer is “a man”.
  names: [Riddle Well, Four-Two-Three, Old Puss, Asking Place, Stale Riddle, Lion Woman's Well]
  nouns: [Riddle, Sphinx]

- scene: buried-library
  where: [desert, jungle]
  can_hide: true
  text: A library buried to the dome, whose librarian is still on duty.
  rumour: We have a book out from {name}, and the family has moved twice because of it.
  names: [Top Shelf, Hush Dome, Reading Room, Scribes' Dome, Sunk Library, Folio Mound]
  nouns: [Library, Books]

- scene: only-tree
  where: [desert, plains]
  text: A lone tree hung with the cups of travellers who watered it, and standing on hidden water.
  rumour: You can't miss {name}, and two of our carters haven't.
  names: [Only Tree, Cup Thorn, One Tree, Carter's Mishap, Beggar Acacia, Tin Cups]
  nouns: [Thorn, Shade]

- scene: fallen-star
  where: [desert, arctic, snow, swamp, plains]
  can_hide: true
  text: A crater with a small fallen star in it, which would like to be thrown back.
  rumour: There's been a gap in the sky since my mother's day, and what came out of it is at {name}.
  names: [Star Hole, Thunder Pit, Dropped Stitch, Great Dint, Shepherd's Fright, Night Light]
  nouns: [Star, Dint]
