# The sites of a made map, on coasts and in swamps and jungles.

- name: wreckers-light
  where: []
  text: Wreckers built this false lighthouse, and by an error put it in exactly the right place. They have saved four hundred ships. The last of them, bitter and covered in medals, lets {who} in.
  choices:
    - label: Go up to the lamp
      text: From the false lighthouse the wrecker shows {who} every rock and headland, and what might have been.
      reveal: 3
    - label: Commiserate
      check: insight 11
      success: {text: "{who} says that he looks a thoroughly bad man. The wrecker, touched, gives you the hampers that grateful captains keep sending.", food: 2, water: 2}
      failure: {text: "{who} thanks the wrecker for his service. There are a hundred and six stairs, and it is the first harm that he has ever done.", hp: -1d6}
    - label: Wave and go
      text: A ship passes the false lighthouse in perfect safety, and gives three cheers. A shutter slams.

- name: salt-boilers
  where: []
  text: The salters boil brine day and night, and have cured themselves in the process. The youngest is ninety. Sweet water drips from the rafters, and they apologise to {who} for the waste product.
  choices:
    - label: Take the drips
      text: The salters watch you fill your skins with the stuff. One tried it as a girl, and says that it tasted of nothing.
      water: 3
    - label: Sit in the steam
      check: con-save 12
      success: {text: "{who} outsits the salters, and comes out lightly cured. They teach you all the trick of it. Nothing tires you, or cares to bite.", bonus: march advantage days=3, inspiration: true}
      failure: {text: "{who} is carried out of the salt house like a kipper, and drinks everything that you have open.", water: -1}
    - label: Keep upwind
      text: The salters wave, with a faint crunch.

- name: smugglers-hole
  where: []
  text: The duty was abolished years ago, but the smugglers like the hours. Their cave is stacked with perfectly legal goods. They ask, hopefully, whether {who} might be from the Revenue.
  choices:
    - label: Be the Revenue
      check: performance 12
      success: {text: "{who} cries “Halt!” and the smugglers have the best night in years. They abandon the cargo with shouts of joy.", food: 2, water: 3}
      failure: {text: "{who} makes too good a Revenue officer. The smugglers had forgotten that this part ends with a belaying pin, and are very sorry.", hp: -1d8}
    - label: Run a keg
      text: The smugglers tie rags round {who}'s boots, and teach you every back way in the district. You are to give the keg to a man who hoots.
      reveal: 3
      then: {scene: man-who-hoots, days: 3}
    - label: Watch the wall
      text: You face the wall while the smugglers go by. They go by twice, in case you missed it.

- name: man-who-hoots
  where: []
  who: same
  text: Something has been hooting at {who} since dawn, in the open, in a hat. He has come for the smugglers' keg. There is a countersign, which they were too excited to mention.
  choices:
    - label: Hoot back
      check: deception 12
      success: {text: "{who} hoots. The smugglers' man grips your hands, and passes you along a chain of people who know a quicker way.", hours: 2, bonus: nav advantage days=2}
      failure: {text: "{who}'s hoot means “We are betrayed”. The smugglers' man stoves in the keg and, to be safe, your waterskin.", water: -1}
    - label: Broach the keg
      text: You tell the smugglers' man that it was seized, which delights him. It is barley water.
      water: 2
    - label: Just hand it over
      text: The smugglers' man takes his keg in broad daylight, like a grocer, and cannot look at you.

- name: drowned-chapel
  where: []
  text: The water took this chapel, all but the tower. Inside, the pews are full of eels, facing the front. A spring bubbles up through the font. They all turn round as {who} wades in.
  choices:
    - label: Say a few words
      check: religion 12
      success: {text: "{who} preaches on the long way home. The chapel's eels know all about that, and afterwards tell you every creek and ditch of it.", reveal: 3, inspiration: true}
      failure: {text: "{who} chooses the text about the fisherman. The chapel's eels walk out, by way of {who}'s clothing.", hp: -1d4}
    - label: Fill at the font
      text: The drowned chapel's font runs sweet. An old eel comes round with the plate, and stays until {who} puts in a worm.
      water: 3
    - label: Slip out quietly
      text: Behind you the drowned chapel begins a hymn. It is all bubbles, but you know the tune.

- name: figureheads-ashore
  where: []
  text: Every figurehead washed up here has been stood above the tideline. Each has worked round to face its home port. One, a lady with no nose, lies face down at {who}'s feet.
  choices:
    - label: Set her up
      check: athletics 12
      success: {text: "{who} heaves the figurehead upright. She swings like a needle, and settles. A splinter of her does the same in your pocket.", bonus: nav advantage days=4}
      failure: {text: "The figurehead was facing home already. Her ship is straight down. She goes back to it, on {who}'s foot.", hp: -1d6}
    - label: Ask the widows
      text: The women who paint the figureheads ask {who} for news of eleven ships. You have none. They feed you anyway, as they hope somebody is doing.
      food: 1
      water: 2
    - label: Pass behind them
      text: You go behind the figureheads, so as not to be in anybody's way.

- name: throne-in-the-tide
  where: []
  text: A king once sat here to order the tide back, and by luck it was on the turn. Someone has had to do it ever since. The present holder, wet to the chest, beckons {who}.
  choices:
    - label: Command the sea
      check: intimidation 13
      success: {text: "{who} takes the tide throne and says “Out.” It goes four miles. You cross the bay on foot, picking up turbot.", hours: 3, food: 1}
      failure: {text: "{who} says “please” to the sea. It comes in over the tide throne, the beach and the drinking water.", water: -1}
    - label: Explain the moon
      text: The man on the tide throne lets it turn without him, just once. He gives {who} his dinner and his rain butt, and walks inland, laughing oddly.
      food: 1
      water: 2
    - label: Leave him to it
      text: The man on the throne shouts, and the tide goes out. You have to admit that it does.

- name: sinking-house
  where: []
  text: This house sinks a storey in each generation, and the family builds another on top. There are nineteen below. Nobody has ever moved upstairs. The householder tells {who} to mind the ancestors.
  choices:
    - label: Go all the way
      check: history 12
      success: {text: "{who} greets nineteen floors of the sinking house in their own grammar. The founder remembers where all the dry land went.", reveal: 3, bonus: nav advantage days=3}
      failure: {text: "On the ninth floor down, {who} mentions a war that they had not heard the end of. The sinking house passes you up by hand.", hp: -1d6}
    - label: Carry up a brick
      text: Every guest adds one to the sinking house. {who} lays it in the nursery, and you are given the run of the roof tank and the larder.
      water: 2
      food: 1
    - label: Stay on the step
      text: While you are saying goodbye, the sinking house's doorstep goes under. They have another ready.

- name: duck-decoy
  where: []
  text: A netted channel curves away through the reeds, narrowing. It is a duck decoy, but seven feet high. Just inside is a pie. {who} notices a number of ducks, not looking.
  choices:
    - label: Get the pie
      check: sleight-of-hand 12
      success: {text: "{who} has the pie out of the decoy, and the five beyond it, before the net drops. The ducks go over their figures.", food: 3}
      failure: {text: "The ducks weigh {who}, put a ring on one ankle, and let you all go. They keep the bread.", food: -1}
    - label: Go quietly
      text: The ducks have never caught anyone, and have no plan. They ring {who}, and release you miles away on a much better path.
      hours: 2
      then: {scene: ducks-follow-up, days: 4}
    - label: Not hungry
      text: As you leave the decoy, something in the reeds blows a small wooden whistle. It says “Hello, fellow.”

- name: ducks-follow-up
  where: []
  who: same
  text: Three ducks from the decoy have landed, and are reading the ring on {who}'s ankle. They are studying your migration. So far it makes no sense to them at all.
  choices:
    - label: Ask their advice
      text: The ducks show {who} how it all looks from above, and where you should have gone. They suggest walking in a V.
      reveal: 3
    - label: Look endangered
      check: performance 11
      success: {text: "{who} droops. The ducks, alarmed at the state of the species, lead you to clean water and throw you some bread.", water: 3, food: 1}
      failure: {text: "The ducks take {who}'s drooping for a courtship display, and follow all day, loudly, to see what comes.", bonus: surprise disadvantage days=1}
    - label: Act naturally
      text: The ducks watch {who} eat a biscuit. One of them is going to make its name with this.

- name: wisps-roost
  where: []
  text: By day the will-o'-the-wisps roost in this hollow willow, turned down low. The old ones are teaching the young, on a model bog. One keeps leading its beetle to safety. It drifts to {who}.
  choices:
    - label: Take the dunce
      text: The other wisps are glad to see it go. It tries its hardest to lead {who} astray, and you have never had such a guide.
      bonus: nav advantage days=2
      then: {scene: wisp-sits-its-test, days: 3}
    - label: Study the model
      check: arcana 12
      success: {text: "{who} learns the wisps' model by heart. They have marked all the good paths and sweet springs, as places to avoid.", reveal: 3, water: 2}
      failure: {text: "{who} follows the lesson on the wisps' model bog, step by step, and goes into it up to the neck.", food: -1}
    - label: Let them sleep
      text: In the wisps' willow, a beetle is sent back to the start.

- name: wisp-sits-its-test
  where: []
  who: same
  text: An examiner has come for the wisp that you took in. It must lead one traveller into one hole, or be put out. It hovers by a puddle, and looks at {who}.
  choices:
    - label: Fall in, horribly
      check: performance 11
      success: {text: "{who} perishes in two inches of water, cursing the false light. The wisp gets a distinction, and sees you on your way, blazing.", inspiration: true, bonus: nav advantage days=2}
      failure: {text: "{who} looks for a more convincing hole, and finds one. The wisp passes. It has gone quite white.", hp: -1d8}
    - label: Let it choose
      text: The wisp does its worst, and {who} falls into a spring of excellent water. The examiner allows that it is technically a hole.
      water: 3
    - label: Hide it in a pot
      text: The examiner waits, and goes. So does the wisp, that night, to try for work in a lighthouse.

- name: eel-rent-barn
  where: []
  text: The abbey is gone, but its tenants still pay ten thousand smoked eels a year into this barn, in case. It is bulging. The reeve asks if {who} could possibly be the abbot.
  choices:
    - label: Collect the rent
      text: "{who} accepts as many of the abbey's eels as you can lift, and the tenants at once bring up the roof. Everything downwind knows where you are."
      food: 4
      bonus: surprise disadvantage days=2
    - label: Forgive the rent
      check: religion 12
      success: {text: "{who} releases the abbey's tenants, in the proper form. They punt you for miles, asking what else there is to do besides eels.", hours: 2, inspiration: true}
      failure: {text: "{who} gets the abbey's formula backwards, and now owes the tenants rent. They take the first quarter.", food: -1}
    - label: Deny everything
      text: The reeve sighs, and six men put their shoulders to the barn door while he posts in another eel.

- name: fallen-head
  where: []
  text: A stone emperor's head lies on its cheek, as big as a house. Rain has filled the upper ear. The lips are moving, very slightly, and {who} thinks that the word is “What?”
  choices:
    - label: Bail out the ear
      text: You drain the stone emperor's ear into your skins. He hears birds for the first time in centuries, and orders them arrested.
      water: 3
    - label: Shout the news
      check: history 12
      success: {text: "{who} tells the stone emperor what became of it all. He takes it well, and goes over the provinces, fondly, one by one.", reveal: 4, inspiration: true}
      failure: {text: "{who} has to ask the stone emperor's name. It was supposed to live for ever. The snort carries you thirty feet.", hp: -1d6}
    - label: Tiptoe past
      text: Half a mile on you pass the stone emperor's hand, cupped to where his ear was.

- name: monkeys-keep-the-rite
  where: []
  text: The priests died out, and the monkeys, who had been watching, carried on. They have the bells, the bows and the procession perfectly. They lack only a congregation, and show {who} to a mat.
  choices:
    - label: Follow the service
      check: religion 12
      success: {text: "{who} gives the responses, unheard for three centuries. The monkeys' rite turns out to be for rain, and to work.", water: 4, inspiration: true}
      failure: {text: "{who} stands up in the wrong place. The monkeys have also kept up the part with the sticks.", hp: -1d6}
    - label: Make an offering
      food: -1
      text: The head monkey holds your bread up to the sky, and eats it behind the altar, exactly as the priests did. Novices escort you overhead.
      bonus: surprise advantage days=4
    - label: Stand at the back
      text: One old monkey coughs all through the temple sermon. That has been handed down too.

- name: jungle-opera-house
  where: []
  text: A pepper baron built this opera house for a singer who never came. Vines have the boxes. The caretaker has lit the footlights nightly for fifty years, and asks if {who} is her.
  choices:
    - label: Go on and sing
      check: performance 13
      success: {text: "{who} sings to one caretaker and nine hundred bats. He says that it was worth the wait, and puts out the opera house lights.", inspiration: true, everyone: true, bonus: scene advantage days=3}
      failure: {text: "{who}'s top note brings down the opera house, beginning with the chandelier.", hp: -1d8}
    - label: Be her manager
      text: "{who} says that she is delayed, and has demands. The opera's caretaker has had them ready all along: forty jars of spring water, changed daily."
      water: 3
    - label: Wrong theatre
      text: The opera's caretaker goes before the curtain, and begs the bats' patience a little longer.

- name: well-of-offerings
  where: []
  text: For centuries the best young people were thrown into this sinkhole, with gifts. They could all swim. There is a pleasant village at the bottom, and it asks {who} not to tell anyone.
  choices:
    - label: Jump in
      check: athletics 12
      success: {text: "{who} enters the sinkhole with hardly a splash, and is given nine out of ten. They show you their river, which goes under everything.", hours: 2, reveal: 3}
      failure: {text: "{who} meets the sinkhole's water flat. The village says that the gifts used to land like that.", hp: -1d8}
    - label: Lower a bucket
      text: The sinkhole village fills your skins as the price of silence. They ask if you could have a dentist sacrificed.
      water: 3
    - label: Hear nothing
      text: “Woe,” calls somebody in the sinkhole, for the look of it, and goes back to the bowls match.

- name: fig-that-was-a-fort
  where: []
  text: A strangler fig swallowed a fort, and the fort has since rotted away. The tree has kept its shape, with stairs, battlements and a sentry, who is growing a halberd at {who}.
  choices:
    - label: Storm it
      by: everyone
      check: athletics 11
      success: {text: "You take the fig fort in ten minutes. From the keep you can see for days. By evening it has put out one white flower.", reveal: 4, inspiration: true}
      failure: {text: "The fig fort has remembered the trapdoor, and the thing that swings.", hp: -1d6, everyone: true}
    - label: Demand tribute
      text: "{who} walks round the fig fort with a kettle, like a besieging army. It gave in last time, too. Figs come over the wall."
      food: 2
    - label: March past
      text: The fig fort's sentry is turning to watch you go. It should be round by autumn.
