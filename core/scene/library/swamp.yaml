- name: bog-man-asks
  where: [swamp]
  text: Peat cutters have uncovered a man, brown as a saddle, with a cord round his neck. He was given to the bog to save the barley. He asks {who} whether it worked.
  choices:
    - label: Show him bread
      food: -1
      text: "{who} lays the party's loaves on the bog man's chest. He smells them for a long time. “Oh, good,” he says, and is only leather."
      inspiration: true
      then: {scene: bog-barley, days: 4}
    - label: Release him
      check: religion 13
      success: {text: "{who} unties the bog man's cord with the proper words. Going, he points out his people's plank road, a foot under the moss.", hours: 3}
      failure: {text: "{who} gets a word wrong. All across the bog, under the moss, other voices begin to ask about other years. You go round.", hours: -2}
    - label: Put the turf back
      text: “That bad,” says the bog man, as the turf goes on.

- name: bog-barley
  where: []
  who: same
  text: Since the bog man smelled your bread, barley has come up wherever {who} sleeps. Today it is ripe, an old black kind, in the exact shape of someone lying on their side.
  choices:
    - label: Reap it
      hours: -2
      text: The bog man's barley makes a dark, smoky loaf, and far more than it should. It would have been enough for a village.
      food: 3
    - label: Save the seed
      check: nature 12
      success: {text: "{who} sows the bog man's barley as you go. It springs up ahead of you, too, wherever there is something to eat.", bonus: forage advantage days=4}
      failure: {text: "The bog man's barley turns to peat in {who}'s hand. In it is a short piece of cord, neatly coiled."}
    - label: Leave it standing
      text: The black barley stays behind, nodding. Small things are already coming to eat it.

- name: bog-butter
  where: [swamp]
  text: "{who} has put a foot through a keg of butter, sunk in the bog some centuries ago. It has a lid, a curse, and a spoon mark from this week."
  choices:
    - label: Read the curse
      check: arcana 12
      success: {text: "The butter's curse, {who} finds, covers only those who eat it without bread. It tastes of cheese and old boats, and there is plenty.", food: 3}
      failure: {text: "The butter's curse is that nothing shall stay in your hands. {who} drops the lid, the pack, and several things down a hole.", bonus: scene disadvantage days=2}
    - label: Track the spoon
      check: survival 12
      success: {text: "{who} trails the butter's owner to a tussock. She has had a spoonful weekly for six hundred years, and punts you miles to be rid of you.", hours: 3}
      failure: {text: "The greasy footprints lead {who} round the bog and back to the butter, where there is a second spoon mark.", hours: -1}
    - label: Wipe the boot
      text: The butter sinks again. That boot will never let in water as long as it lives.

- name: stilts-going-home
  where: [swamp]
  text: A pair of marsh stilts wades past with nobody on them, a dinner pail still hooked to one. They stop beside {who}, and kneel.
  choices:
    - label: Get on
      check: acrobatics 13
      success: {text: "The empty stilts know every firm inch of the fen, and the party follows {who} at a trot. They step carefully round one small pool.", hours: 3}
      failure: {text: "The stilts carry {who} to a small pool with a hat on it, and tip forward. It seems to be a habit.", hours: -2, hp: -1d6}
    - label: See them home
      hours: -2
      text: The stilts lead to a hut. A woman looks at the full dinner pail, and then at nobody. She gives you what she had cooked for him.
      food: 2
      inspiration: true
    - label: Shake your head
      text: The stilts get up and wade off through the reeds, stopping at every heron to be sure.

- name: leech-gatherers-order
  where: [swamp, jungle]
  text: A leech gatherer stands thigh-deep in black water, pale as tallow and forty short of a magistrate's order. The leeches have lost interest in her. They have all turned to face {who}.
  choices:
    - label: Lend her a leg
      hours: -1
      hp: -1d6
      text: "{who} fills the leech gatherer's jar in an hour. She pays in smoked catfish, and says that she never saw them enjoy anyone so much."
      food: 2
      then: {scene: magistrate-leeched, days: 4}
    - label: Doctor her first
      check: medicine 12
      success: {text: "{who} prescribes liver and a sit down, and baits the leeches with the liver. The gatherer, turning faintly pink, shows you every channel.", bonus: nav advantage days=3}
      failure: {text: "{who} was taught only one cure for pallor, and it is leeches. She has to be carried home.", hours: -2}
    - label: Keep to the bank
      text: The leeches follow {who} along the bank as far as they can, like relatives at a quay.

- name: magistrate-leeched
  where: []
  who: same
  text: The magistrate who got your leeches has had {who}'s dreams ever since, and has acquitted everybody. He has now caught up, in a home-made copy of {who}'s clothes, and asks what's for supper.
  choices:
    - label: Cure him
      check: medicine 12
      success: {text: "{who} applies a leech that has been on a lawyer. The magistrate stiffens, fines you a penny, and leaves all his camping provisions.", food: 3}
      failure: {text: "{who} tries the leech both ways. The magistrate is no better, and {who} keeps stopping to hear both sides.", hours: -2}
    - label: Let him tag along
      food: -1
      text: The magistrate stands watch exactly as {who} would, so now there are two. He says it is the first time that he has liked himself.
      bonus: surprise advantage days=3
    - label: Send him home
      text: The magistrate trudges off with {who}'s walk. Everybody recognises it except {who}.

- name: frogs-quote-you
  where: [swamp, jungle]
  text: The frogs here repeat what they hear. Some ten thousand of them, from every pool and pitcher plant, have got hold of what {who} muttered about the cooking.
  choices:
    - label: Teach them better
      check: performance 12
      success: {text: "{who} gets the frogs on to “Look out, something big”. They take to it, and pass it on to their cousins.", bonus: surprise advantage days=3}
      failure: {text: "The frogs now do {who}'s remark about the cooking in parts, to a tune. The cook goes for a long walk.", hours: -1}
    - label: Take over the pot
      hours: -1
      text: "{who} is handed the ladle and told to do better. Supper is frog, in great quantity. The rest become very discreet."
      food: 2
    - label: Deny it
      text: “I never said that,” say ten thousand frogs, for miles.

- name: toothless-holy-crocodile
  where: [swamp, jungle]
  text: The holy crocodile has earrings, no teeth, and many watchful grandchildren. Her priest has chewed her food for twenty years, and today lost his own last tooth. They all look at {who}.
  choices:
    - label: Chew for her
      hours: -1
      text: "{who} chews eleven raw mudfish for the holy crocodile. She lays her chin on one foot. The priest says that she has never blessed anyone before."
      inspiration: true
    - label: Argue for soup
      check: religion 13
      success: {text: "{who} proves from the hymns that pounding is a kind of chewing. The crocodile gets soup, and her weeping priest gives you all the crunchy offerings.", food: 3}
      failure: {text: "{who} suggests soup, which was the cause of the schism. The holy crocodile's grandchildren, who are strict, slide off the bank.", encounter: 1d2+1 crocodiles}
    - label: Bow and back away
      text: The holy crocodile takes her priest's arm in her gums, gently, and they sit looking at the fish.

- name: garden-adrift
  where: [swamp, jungle]
  text: A floating garden has slipped its moorings, and is passing down the brown channel with its beans, its hens and a deaf old man, hoeing. He has not looked up. {who} could reach the rope.
  choices:
    - label: Tow him home
      hours: -2
      text: You haul the floating garden back to its village, and the old man never knows. His daughter fills your packs with squashes, a finger to her lips.
      food: 3
    - label: Hitch a lift
      by: everyone
      check: stealth 11
      success: {text: "You ride the floating garden for miles, crouched in the beans, and tie it up at a nicer village. The old man waters {who}.", hours: 3}
      failure: {text: "The old man finds you in his floating beans, and deals with you as he does slugs. It is a long swim to the bank.", hours: -2}
    - label: Wave
      text: The garden turns the bend. The old man moves his hat to the side that the sun is now on.

- name: lily-pad-school-run
  where: [swamp, jungle]
  text: Children cross the lagoon to school on giant lily pads, each chalked with the oldest age it will bear. One boy stands on the bank with {who}. He was nine today.
  choices:
    - label: Show him how
      check: acrobatics 14
      success: {text: "{who} runs the lily pads too quickly to sink, the birthday boy behind, and brings back the teacher's punt. It saves a long way round.", hours: 2, inspiration: true}
      failure: {text: "{who} goes through a lily pad marked 4. The whole school is let out to watch the dredging.", hours: -1}
    - label: Build him a raft
      hours: -2
      text: The boy who outgrew the lily pads arrives at school as a captain. His mother sends you his birthday cassava cake, and most of a turtle.
      food: 2
    - label: Say many returns
      text: The boy sits down by the lily pads. Faintly, over the water, they are starting on fractions, and he cheers up.

- name: mangrove-pulse
  where: [swamp, jungle]
  text: Under the mangroves, where it is always dusk, every firefly flashes in time with {who}'s heart. Off among the roots, one small patch is keeping time with someone else's, and slowing.
  choices:
    - label: Wade in and help
      check: medicine 12
      hours: -1
      success: {text: "{who} finds a snakebitten crab catcher, and works until the fireflies over her pick up. She gives you her catch, and a name for her next child.", food: 2, inspiration: true}
      failure: {text: "{who} finds a crab catcher, too late, and holds her hand. Her fireflies go dark, wait a little, and join {who}'s."}
    - label: Go by their light
      hours: 1
      text: The fireflies light you straight through the mangroves, on a quickening beat. Nobody looks round to see when the other patch stops.
    - label: Call out
      text: At your shout the other fireflies stop altogether, as if holding their breath. Then the whole patch moves quietly away.

- name: fog-saucepan
  where: [swamp, hills]
  weather: [fog, mist]
  text: A woman on the moor beats a saucepan in every fog, to guide her husband in. It has been nineteen years, and the pan is nearly through. She asks {who} to take a turn.
  choices:
    - label: Take the pan
      hours: -2
      text: "{who} beats the saucepan while she sleeps. Two shepherds and a pedlar come in out of the fog. It is always somebody, she says, and feeds everyone."
      food: 2
    - label: Listen between
      check: perception 13
      success: {text: "Between strokes of the saucepan {who} hears boots, circling, and calls “Left a bit.” They go indoors, empty. She tells you every path he knew.", bonus: nav advantage days=4}
      failure: {text: "{who} hears a second saucepan in the fog, and leads the party towards it. Nobody is holding that one.", hours: -2}
    - label: Walk on by ear
      text: You keep the saucepan at your backs for miles. At one point she changes hands.
