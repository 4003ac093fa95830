- name: beating-the-bounds
  where: [road, plains, hills]
  text: A parish is beating its bounds. At each stone a child is upended and bumped, so as to remember the spot. They have run out of children, and are looking at {who}.
  choices:
    - label: Be bumped
      text: Nineteen boundary stones, head first. {who} will know this country until death, and is entered in the parish chest as a document.
      hours: -2
      hp: -1d4
      reveal: 4
      then: {scene: bounds-in-dispute, days: 4}
    - label: Cite precedent
      check: history 13
      success: {text: "{who} recalls that a ham may stand in for a child. The parish bumps one round its boundary stones, and gives you the ham, now very tender.", food: 2}
      failure: {text: "The precedent that {who} cites to the parish turns out to concern the boundary through the pond.", hours: -1}
    - label: Stay upright
      text: The parish makes do with the curate, who has been bumped on its boundary stones before and takes off his own spectacles.

- name: bounds-in-dispute
  where: []
  who: same
  text: Since being bumped round that parish, {who} is its only record. Two footsore lawyers have caught up to ask which side of the ninth stone the widow Garrity lives. Both parishes want her tithe.
  choices:
    - label: Swear to it all
      text: "{who} recites the boundary stones, bruise by bruise. The winning lawyer pays a witness's fee out of the widow Garrity's bacon."
      hours: -1
      food: 2
    - label: Leave a gap
      check: deception 12
      success: {text: "{who} swears to a boundary that misses the widow Garrity on both sides. The lawyers check it twice. She lives nowhere, and owes nothing.", inspiration: true, then: {scene: widow-of-no-parish, days: 5}}
      failure: {text: "The lawyers doubt {who}'s account of the boundary, and have the lumps examined one at a time, with callipers.", hours: -2}
    - label: Plead concussion
      text: The two lawyers mark {who} down as illegible, and start home, sharing a donkey.

- name: widow-of-no-parish
  where: []
  who: same
  text: The widow Garrity, whom {who} swore out of both parishes, has declared her garden a country. Her nephew arrives in a sash made of curtain. Thirty debtors have moved in, and she needs an ambassador.
  choices:
    - label: Take the sash
      text: "{who} is sworn in as the widow Garrity's ambassador. The anthem is long. The salary is the entire national surplus, which is beans."
      hours: -2
      food: 3
    - label: Draft a treaty
      check: persuasion 13
      success: {text: "{who} writes the widow Garrity a peace with both parishes. Her grateful debtors send a list of every back way that they ever fled by.", bonus: nav advantage days=4}
      failure: {text: "{who}'s treaty, read back, commits the widow Garrity's garden to war. You send provisions, feeling responsible.", food: -1}
    - label: Stay neutral
      text: The widow Garrity's nephew expresses his government's disappointment, and asks if he may sit down for a minute.

- name: half-fare-for-the-little-one
  where: [road, coast]
  text: The tollkeeper waves you all through free, then stoops and smiles at the air beside {who}'s knee. "It's a loaf for the little one, though. Come a long way, haven't you, with no shoes?"
  choices:
    - label: Pay for the child
      text: You pay the toll for a child whom nobody can see. Some way on, something cold and sticky takes hold of two of {who}'s fingers.
      food: -1
      inspiration: true
      then: {scene: little-one-is-home, days: 4}
    - label: Watch her eyes
      check: insight 12
      success: {text: "The tollkeeper's unseen child changes height whenever she forgets. {who} mentions it, and is given a share of the day's loaves to keep quiet.", food: 2}
      failure: {text: "The tollkeeper's eyes follow the unseen child exactly. {who} spends the next nights watching knee height, and nothing else.", bonus: surprise disadvantage days=2}
    - label: It is not ours
      text: The tollkeeper lowers her bar behind you. When you look back she is holding out a handkerchief, low down.

- name: little-one-is-home
  where: []
  who: same
  text: The unseen child whose toll you paid has held {who}'s hand for days. Now it pulls hard to one side, where a doorstep lies with no house behind it. The step has been scrubbed.
  choices:
    - label: Knock, and wait
      text: "{who} knocks on the air over the doorstep. Much later the small hand lets go. A large one squeezes {who}'s shoulder, and leaves a warm pie."
      hours: -2
      food: 2
      inspiration: true
    - label: Coax it along
      check: persuasion 13
      success: {text: "The unseen child agrees to see a bit more of the world first. It never sleeps, and pinches {who} whenever anything comes near.", bonus: surprise advantage days=4}
      failure: {text: "The unseen child lies down by its doorstep and goes rigid. {who} learns how much nothing can weigh.", hours: -1}
    - label: Just let go
      text: The unseen child's hand slips out of {who}'s. Behind you, at the bare doorstep, somebody wipes their feet.

- name: old-hob-makes-a-footpath
  where: [road, plains]
  text: Wherever a corpse is carried becomes a public way. Old Hob asked to be taken through the squire's park, orchard and dining room. One bearer has fainted, and the others nod {who} towards the handle.
  choices:
    - label: Take a corner
      check: athletics 13
      success: {text: "{who} bears Old Hob's coffin over the squire's wall and past the squire's soup. You are the first to use the new footpath, which saves miles.", hours: 3}
      failure: {text: "Old Hob's coffin wedges on the squire's back stairs, with {who} underneath. The public now has a right of way to the first landing.", hours: -2}
    - label: Warn the squire
      text: The squire bars his gates against Old Hob's coffin, and sends you out a cold goose. The mourners take a long look at {who}.
      food: 2
      then: {scene: old-hob-follows, days: 3}
    - label: Bare your heads
      text: Old Hob's coffin goes off towards the squire's at a limp. Presently there is a sound of cucumber frames.

- name: old-hob-follows
  where: []
  who: same
  text: Since you betrayed Old Hob's funeral, his bearers have followed you, coffin and all, making a public way of your every step. They have just been through {who}'s bedroll. They look dreadfully tired.
  choices:
    - label: Dig him a grave
      text: You bury Old Hob at the end of the longest footpath in the country. His bearers weep with relief, and break out the funeral tea.
      hours: -2
      food: 2
    - label: Send them ahead
      check: persuasion 12
      success: {text: "{who} points out that Old Hob would have wanted to lead. Everything gives way to a coffin, and you stroll behind it until the bearers turn home.", hours: 2}
      failure: {text: Old Hob's bearers take offence and sit down to supper with you. They lay a place for Hob., food: -1}
    - label: Outwalk them
      text: Old Hob's bearers fall behind at last. You hear them asking him whether this will do.

- name: pacer-loses-count
  where: [road, coast]
  text: A woman with a surveyor's badge and ruined boots goes by, muttering "nine hundred and six thousand and". {who} wishes her good day. She answers. Then she stops, and her face changes.
  choices:
    - label: Invent a number
      check: deception 12
      success: {text: "\"Four hundred and twelve,\" says {who}, firmly. The surveyor kisses both cheeks, shows you her charts and paces on. Every milestone hereafter will be wrong.", reveal: 4}
      failure: {text: "{who} offers the surveyor an odd number. She was on her left foot. She has a great deal to say, after two years of only counting.", hours: -2}
    - label: Pace it again
      text: You walk the surveyor back to her last chalk mark and count beside her. By the end {who} can judge any distance to the yard.
      hours: -2
      bonus: nav advantage days=3
    - label: Tiptoe away
      text: The surveyor who lost count stands a while. Then she turns round, and you hear her say, "One."

- name: hired-by-accident
  where: [road, plains]
  text: At a hiring fair, a straw in the mouth means a cowman seeking work. {who} was only chewing it. A farmer has pressed a bent penny into that hand, which makes it a year.
  choices:
    - label: Pass the penny on
      check: sleight-of-hand 12
      success: {text: "{who} slips the hiring penny to a thin lad whom nobody had picked. He has a place for the year, and his mother empties her basket over you.", food: 1, inspiration: true}
      failure: {text: "{who} slips the hiring penny back into the farmer's own pocket, and has thereby hired him. It takes a magistrate to undo.", hours: -2}
    - label: Earn the sack
      text: "{who} goes home with the farmer and tries hard to be dismissed. It takes until the cow is in the loft. Wages are paid in cheese."
      hours: -3
      food: 3
    - label: Drop it and go
      text: The farmer cries {who} round the hiring fair as a runaway cowman. The description is hurtful, and very good.

- name: vinegar-stone
  where: [road, plains, coast]
  text: A village shut itself up against the fever, and leaves its coins in a dish of vinegar. The newest is eleven years old. A girl calls to {who}, across the rope, "Is it over yet?"
  choices:
    - label: Examine them all
      check: medicine 12
      hours: -1
      success: {text: "{who} looks at ninety tongues and cuts the fever rope. The girl walks ten steps past it, the farthest she has ever been. They feast you.", food: 2, inspiration: true}
      failure: {text: "One villager has a cough, and {who} cannot honestly say what kind. They thank you, and tighten the fever rope."}
    - label: Ask who sells here
      text: The carrier who supplies the shut village, at triple prices, has always forgotten to say that the fever ended. He gives you a long lift to forget too.
      hours: 2
    - label: Shout that it is
      text: The shut village thanks you politely across its rope. That is just what the fever would say.

- name: schoolmistress-loaf
  where: [road, plains, coast]
  text: Here a stranger eats a bun off the coffin, and the dead one's sins with it. The gentle old schoolmistress left her own recipe. It took four men to carry. They offer {who} the knife.
  choices:
    - label: Eat her sins
      text: The schoolmistress's funeral loaf tastes of caraway, then tar, then smoke. Plenty is left over. For days {who} has a guilty look and shaking hands.
      hours: -1
      food: 3
      bonus: scene disadvantage days=2
      then: {scene: schoolmistress-repeats, days: 3}
    - label: Place her face
      check: history 13
      success: {text: "{who} knows the dead schoolmistress from a very old reward notice, and says nothing. Her sister, grateful, shows you the way that the gang used to ride.", hours: 2}
      failure: {text: "{who} wonders aloud what the schoolmistress did. Sixty former pupils stand you in the corner.", hours: -1}
    - label: Say you have eaten
      text: The schoolmistress's loaf is put out for the crows. They walk round it.

- name: schoolmistress-repeats
  where: []
  who: same
  text: Since eating the schoolmistress's sins, {who} wakes knowing things. How long a sentry takes to drown. Where a knife goes. And the name of a boy who was blamed, whose mother is still living.
  choices:
    - label: Write to her
      text: "{who} writes out the schoolmistress's confession, in a beautiful round hand, to send by the next traveller. The taste of caraway goes at last."
      hours: -1
      inspiration: true
    - label: Use what she knew
      check: insight 12
      success: {text: "{who} lets the dead schoolmistress look at the way ahead. She points out every place where she would have waited, and is a little wistful.", bonus: surprise advantage days=4}
      failure: {text: "{who} goes too far into the schoolmistress's memories, and is found sharpening the spoons. The supper is thrown out, in case.", food: -1}
    - label: Let it digest
      text: The schoolmistress's sins fade by degrees. {who} is left with perfect spelling and a dislike of wells.
