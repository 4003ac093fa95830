- name: pillar-hermit-grounded
  where: [desert]
  text: A hermit has lived forty years on a sixty-foot pillar, far above the world. The dunes have risen fifty-nine feet. He is level with {who}'s knee, and pretending not to be.
  choices:
    - label: Dig him a drop
      hours: -3
      text: You dig until the hermit can look down on you. He blesses you, and lowers a basket of the dates that pilgrims keep handing him.
      food: 3
    - label: Shout up to him
      check: religion 12
      success: {text: "{who} lies flat and bawls the proper greeting. The hermit, much moved, bawls back every road that he used to see from up there.", reveal: 4}
      failure: {text: "{who} uses the greeting for hermits in caves. The sermon is meant to carry sixty feet, and you get it from one.", hours: -1}
    - label: Step round him
      text: As you pass, the hermit remarks to himself that people look just like ants.

- name: woman-who-is-four
  where: [desert]
  text: Twelve people stand in a wide ring round an obelisk, being the hours. Four O'Clock has had word that her daughter is in labour. She asks {who} to stand in.
  choices:
    - label: Be Four O'Clock
      hours: -3
      text: The obelisk's shadow arrives, cool as a hand, and {who} calls out four. It is a girl. The other hours bring cake.
      food: 1
      inspiration: true
      then: {scene: four-oclock-repays, days: 4}
    - label: Close up the ring
      check: arcana 14
      success: {text: "{who} respaces the people round the obelisk so that three runs straight into five. The hours left over are yours.", hours: 2}
      failure: {text: "{who} rearranges the people round the obelisk, and it is noon three times running.", hours: -1, water: -1}
    - label: Plead the time
      text: The woman leaves the obelisk anyway. That afternoon it goes from three to five, and nobody can think what they meant to do.

- name: four-oclock-repays
  where: []
  who: same
  text: Ever since {who} stood in for Four O'Clock, that hour has been friendly. Today it comes and stays. Dust hangs in the air, nothing moves, and a woman's voice says to take your time.
  choices:
    - label: Walk through it
      text: You walk for miles through a stopped four o'clock, and eat two suppers in it. When it lets go, a dropped spoon lands far behind.
      hours: 4
      food: -1
    - label: Gather in it
      text: While four o'clock stands still, {who} strolls about picking small game out of mid-leap, like plums.
      food: 2
    - label: Call it square
      text: "{who} says that there is no debt. Somewhere a baby finishes a sneeze, and it is one minute past four."

- name: toads-hear-rain
  where: [desert]
  text: Your footsteps on the claypan sounded like rain. Behind {who}, hundreds of toads are digging themselves out after seven years asleep, and looking up. They only have the strength to do it once.
  choices:
    - label: Tuck them back in
      hours: -2
      text: You bury four hundred toads, each with a spoonful of water. {who} tells every one that it was only a dream.
      water: -1
      inspiration: true
      then: {scene: toads-bring-rain, days: 5}
    - label: Find them a seep
      check: survival 13
      success: {text: "{who} digs where the oldest toad is facing, and strikes mud. The toads pile in. Sweet tubers grow all through it.", food: 2}
      failure: {text: "{who} digs three dry holes before an attentive audience. The toads climb into them, to be polite.", hours: -1}
    - label: Tiptoe away
      text: Behind you one toad starts to sing for the rain, and then all of them do. It carries a long way.

- name: toads-bring-rain
  where: []
  who: same
  text: One of the toads that you reburied has been asleep in {who}'s spare sock. It climbs out, swells, and sings. A cloud as big as a tablecloth forms overhead, and waits for instructions.
  choices:
    - label: Rain here
      hours: -1
      text: The toad sits in its rain with its eyes shut, seven years' worth. Cress and mushrooms come up round it as you watch.
      food: 2
    - label: Walk under it
      check: animal-handling 11
      success: {text: "{who} keeps the toad singing with a tickled chin, and you stride along all day in a private drizzle, fresh as lettuces.", hours: 2}
      failure: {text: "{who} squeezes the toad slightly. It turns out that it can do hail.", hours: -1, hp: -1d4, everyone: true}
    - label: Send it home
      text: The toad sets off for its claypan with the cloud following, like a child with a kite. It has four hundred to tell.

- name: dust-devil-with-beetle
  where: [desert]
  text: A knee-high whirlwind has been following {who} since the last dune. It is carrying a feather, a dead beetle and half a map. It puts the beetle down and backs away hopefully.
  choices:
    - label: Throw it flour
      food: -1
      text: The little whirlwind goes white with joy, and tears round {who} in circles. It runs ahead now, and spins up at anything strange.
      bonus: surprise advantage days=2
      then: {scene: dust-devil-half-grown, days: 3}
    - label: Grab the paper
      check: acrobatics 12
      success: {text: "{who} dives clean through the little whirlwind and comes up with its half of a map. It is the half that you are on.", reveal: 4}
      failure: {text: "The little whirlwind has never had such a game. By the end it has the map, the beetle and one of {who}'s socks.", hours: -1}
    - label: Ignore the beetle
      text: The little whirlwind waits, picks its beetle up again, and goes off to try a cactus.

- name: dust-devil-half-grown
  where: []
  who: same
  text: The whirlwind that you fed is now twelve feet tall, and still thinks that it can sit in {who}'s lap. It has just brought you a stranger's entire dinner, with the table.
  choices:
    - label: Eat the evidence
      text: It is goose. The whirlwind, seeing {who} pleased, rushes off to find something bigger. Burying the table takes a while.
      hours: -1
      food: 2
      then: {scene: dust-devil-grown, days: 4}
    - label: Say “Put it back”
      check: intimidation 12
      success: {text: "The whirlwind shrinks a yard, and returns the dinner. Afterwards it walks to heel, pushing {who} gently along.", hours: 2, then: {scene: dust-devil-grown, days: 4}}
      failure: {text: "{who} is very firm with the whirlwind, at first from the ground.", hours: -1, hp: -1d6, then: {scene: dust-devil-grown, days: 4}}
    - label: Turn it loose
      text: The whirlwind goes off with the table, stopping twice to see whether {who} meant it.

- name: dust-devil-grown
  where: []
  who: same
  text: Your whirlwind has grown up. It fills the way ahead, roaring, with a barn door going round in it. Then it stoops, and sets one dead beetle down in front of {who}. It is leaving.
  choices:
    - label: Ask for one ride
      check: acrobatics 13
      by: everyone
      success: {text: "You ride the whirlwind's barn door for miles, screaming. It puts you down like eggs, and goes off to be weather.", hours: 4}
      failure: {text: "The whirlwind delivers everyone safely, to different places. By the time you have found each other, it has gone to be weather.", hours: -2}
    - label: Throw the beetle
      hours: -1
      text: The whirlwind fetches the beetle until {who}'s arm gives out. All that week, wherever you camp, the smoke blows the other way.
      inspiration: true
    - label: Wave
      text: The whirlwind ruffles {who}'s hair, with great care, and leaves with every hat in the party.

- name: washing-from-mirage
  where: [desert]
  text: The usual mirage hangs over the salt, a white town upside down. A child's shirt blows off one of its washing lines and lands on {who}, wet. A tiny woman is waving.
  choices:
    - label: Throw it back
      check: athletics 13
      success: {text: "{who} knots the shirt round a stone and hurls it until it falls upwards. A little later, the mirage drops a bag of apricots.", food: 2}
      failure: {text: "The shirt misses the mirage, but the stone does not. There is a tinkle. The town follows you all day, muttering and hiding the landmarks.", bonus: nav disadvantage days=1}
    - label: Wear it as a scarf
      text: The shirt from the mirage never dries, and {who} sets a cool, brisk pace. The tiny woman has stopped waving and folded her arms.
      hours: 1
    - label: Leave it on a rock
      text: When you look back, a very long pole with a hook on it is coming down out of the mirage.

- name: ants-moving-mosaic
  where: [desert]
  text: Ants are carrying a mosaic across the desert, one tile each, in formation. A life-sized queen ripples past {who}'s feet. She is pointing at something, and whichever way they turn, she still is.
  choices:
    - label: Go where she says
      hours: -2
      text: The mosaic queen was pointing at her own tomb. It has a bare patch of floor, and jars of perfectly good honey.
      food: 2
    - label: Study the border
      check: investigation 13
      success: {text: "The border of the ants' mosaic is a road map. {who} reads it at a stooping trot, and finds the road under an inch of sand.", hours: 1, reveal: 3}
      failure: {text: "{who} picks up one tile of the mosaic for a closer look. It is the queen's eye. The ants come for it all night.", exhaustion: 1}
    - label: Let her pass
      text: The mosaic queen goes over a dune on her ten thousand legs. One ant hurries after, with an earring.

- name: dry-river-ferry
  where: [desert]
  text: The river has been dry for sixty years, but the ferrywoman keeps her boat tarred. She begs {who} not to wade. Out in the middle of the sand, a drowned goat goes by.
  choices:
    - label: Pay the fare
      food: -1
      text: The ferry lifts a yard off the dry sand, and swings into the current. She takes you miles downstream, with your boots smelling of weed.
      hours: 2
    - label: Fish from the bank
      check: survival 12
      hours: -1
      success: {text: "{who} casts into the dry river, and the line goes taut in mid-air. The perch arrive ready salted.", food: 3}
      failure: {text: "Something in the dry river takes the hook, the line and nearly {who}, who is hauled out coughing dust.", hp: -1d6}
    - label: Cross at the ford
      text: You cross the dry river where the ferrywoman says that it is shallow. Everyone finds that they have lifted their hems.

- name: pepper-of-welcome
  where: [desert]
  text: The herders will share their wells with anyone who has eaten the Pepper of Welcome. It is brought to {who} with tongs. The children have been moved upwind, and are taking bets.
  choices:
    - label: A bite each
      check: constitution-save 12
      by: everyone
      success: {text: "You all get the Pepper down. The herders, who have never dared, name every well for a week's ride and back away.", bonus: nav advantage days=3, reveal: 2}
      failure: {text: "The Pepper is followed by the Yoghurt of Apology, and then by the Long Lie-Down.", hours: -2}
    - label: Palm it
      check: sleight-of-hand 12
      success: {text: "{who} chews nothing, smiles, and asks for salt. The herders roast a goat. The Pepper burns a small hole in a pocket.", food: 2}
      failure: {text: "{who} palms the Pepper beautifully, and then rubs an eye.", bonus: surprise disadvantage days=1}
    - label: Stay strangers
      text: The Pepper of Welcome goes back in its jar. It has been the same pepper for nineteen years.

- name: saint-in-honey
  where: [desert]
  text: Four monks are carrying their late abbot home in a glass tank of honey. It has cracked. They have been stopping the hole with their thumbs for two days, and look at {who}'s thumbs.
  choices:
    - label: Lend a thumb
      hours: -2
      text: "{who} plugs the abbot's tank while the monks boil glue. They insist that you take what leaked. It is excellent, if nobody thinks about it."
      food: 2
    - label: Call it a sign
      check: religion 13
      success: {text: "{who} cites three saints who chose their graves by leaking. The monks bury their abbot at once, and joyfully carry your packs instead.", hours: 2}
      failure: {text: "{who} suggests that the abbot wants to stop here. Slowly, in the honey, he shakes his head. You all help to carry.", hours: -2}
    - label: Bow and pass
      text: The monks shuffle on with their abbot. Behind them, as far as you can see, comes a procession of ants.

- name: shadow-left-behind
  where: [desert, mountains]
  text: Under the only overhang for miles lie a dozen shadows, whose owners went on without them. {who}'s has just lain down beside them, and shows no sign of getting up.
  choices:
    - label: Let it have a nap
      hours: -2
      text: "{who}'s shadow gets up from the overhang much refreshed, with all the gossip. It points out things that the other shadows warned it of."
      bonus: surprise advantage days=3
    - label: Swap it
      check: arcana 13
      success: {text: "{who} leaves the overhang with the shadow of a long-legged courier, and has to hurry to keep up with it.", hours: 2, then: {scene: shadow-catches-up, days: 4}}
      failure: {text: "{who} picks the wrong shadow from under the overhang. It has been lying there because it was hungry.", encounter: 1d2+1 shadows}
    - label: Count to three
      text: At two and a half, {who}'s shadow gets up from the overhang. It drags its feet all day.

- name: shadow-catches-up
  where: []
  who: same
  text: The shadow that {who} left under the overhang has caught up, worn thin at the heels. It stops short at the sight of the courier's, lying in its place. It has brought a flower's shadow.
  choices:
    - label: Take it back
      hours: -1
      text: The courier's shadow runs off. {who} lies down on the old one until it takes. It fits like a bed at home.
      inspiration: true
    - label: Keep both
      check: persuasion 13
      success: {text: "{who} talks the two shadows into shifts. The courier's pulls in front, and the old one watches behind.", hours: 2, bonus: surprise +2 days=2}
      failure: {text: "The two shadows fight all day, and {who} keeps falling over. By evening only the old one is left, looking fatter.", hours: -2}
    - label: Let them settle it
      text: There is a scuffle when the lamp goes out. In the morning {who} has the old shadow again, wearing a courier's hat.

- name: glass-roots-diggers
  where: [desert]
  text: A boy is digging up lightning, which sets in the sand as glass roots. This one is nine feet long and still buzzing. His father used to take the other end. He looks at {who}.
  choices:
    - label: Take the other end
      check: acrobatics 12
      success: {text: "{who} walks the glass lightning over three dunes, hair on end, without a chip. The boy's mother empties the larder.", food: 2}
      failure: {text: "The glass snaps, and the lightning finishes what it was doing. The boy says that his father used to do that too.", hp: -1d8, hours: -1}
    - label: Dig out the tip
      hours: -2
      text: You help the boy free his glass lightning. He shows {who} how to hear hard ground and buried water through a splinter of it.
      bonus: nav advantage days=3
    - label: Wish him luck
      text: The boy sets off with his glass lightning on his head, taking very small steps. You listen for a long time, and it does not break.

- name: vulture-with-estimate
  where: [desert]
  text: A vulture lands beside {who}, paces out the length from head to heel, and flies to an undertaker waiting on the next dune. He writes something down. He has never been wrong, he calls.
  choices:
    - label: Ask where and when
      food: -1
      text: Over a lunch that you provide, the undertaker shows {who} the spot where he expects it. You go another way. He tears up the page.
      bonus: surprise advantage days=3
    - label: Measure him back
      check: intimidation 13
      success: {text: "{who} silently paces out the undertaker. The vulture looks from one to the other, and changes sides. He runs, leaving his sandwiches.", food: 1, inspiration: true}
      failure: {text: "The undertaker thanks {who}, but has had his own made for years. He follows at a tactful distance, and nobody can attend to anything else.", bonus: scene disadvantage days=2}
    - label: Look healthy
      text: "{who} strides off with a great show of lungs. The undertaker sighs, and gives the vulture a biscuit."
