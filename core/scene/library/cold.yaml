- name: glacier-bridegroom
  where: [mountains, arctic, snow]
  text: An old woman sits facing the glacier. Her bridegroom fell in sixty years ago, and is due out this week. He is a yard deep, and twenty. She asks {who} how she looks.
  choices:
    - label: Chip him out
      hours: -3
      text: You free the bridegroom from the glacier. She tells him that he is late, and does up his top button. You are given the wedding cheese.
      food: 2
      inspiration: true
    - label: Tell her
      check: persuasion 12
      success: {text: "{who} says that he will know her anywhere. The old woman snorts, tidies her hair, and tells you what sixty years have taught her about ice.", bonus: nav advantage days=3}
      failure: {text: "{who} says that she does not look a day over seventy. The old woman directs you round her glacier by the scenic route.", hours: -1}
    - label: Leave them to it
      text: As you leave the glacier, the old woman has started on the news, beginning with who married whom.

- name: one-more-on-the-rope
  where: [mountains, arctic, snow]
  text: You roped up to cross the snowfield, with {who} last. For an hour now the rope has gone on past {who}, taut, round each bend. Whoever it is has twice stopped you slipping.
  choices:
    - label: Pass back lunch
      food: -1
      text: "{who} holds some bread out behind, without looking. It is taken by a mitten. The extra climber on your rope steers you off every crevasse."
      hours: 1
      then: {scene: rope-asks-to-lead, days: 3}
    - label: Haul it in
      check: athletics 13
      success: {text: "{who} hauls in the spare rope. On the end is a pack of antique cut, neatly tied on, with pemmican and a route book.", food: 2, reveal: 2}
      failure: {text: "{who} pulls on the spare rope. Whoever is back there thinks that you have fallen, and holds you, immovably, for two hours.", hours: -2}
    - label: Do not count
      text: At the edge of the snowfield your rope goes slack. The end has been coiled, better than any of you can do it.

- name: rope-asks-to-lead
  where: []
  who: same
  text: The unseen climber who shared your bread is still on the rope. Today it has uncoiled from {who}'s pack and stretches out in front, waist high, giving small, shy tugs.
  choices:
    - label: Let them lead
      hours: -2
      text: The rope leads to a cottage doorstep with no cottage, and there unties itself. Something squeezes {who}'s arm. The garden has kept going.
      food: 1
      inspiration: true
    - label: Beg another day
      check: persuasion 12
      success: {text: "The rope hangs still a moment, then goes back to its place. The unseen climber sees you through one more hard stretch before leaving.", hours: 2}
      failure: {text: "The unseen climber drops the rope. {who} had not noticed how much of the load they were taking.", hours: -1}
    - label: Cut it
      text: The cut end of the rope goes off by itself, waist high, at the pace of someone nearly home.

- name: village-fire-gone-out
  where: [mountains, arctic, snow]
  text: A girl is carrying her village's fire to the winter houses, in a horn. It has burned for four hundred years. She shows it to {who}. It went out about an hour ago.
  choices:
    - label: Search the ash
      check: survival 14
      success: {text: "{who} finds one spark in the girl's horn, and feeds it eyelashes until it takes. It is the same fire. She gives you all her dried meat.", food: 2, inspiration: true}
      failure: {text: "{who} breathes on the ash in the girl's horn until there is no ash either. She walks on, practising what to say.", hours: -2}
    - label: Lend a flint
      hours: -1
      text: "{who} relights the village's fire, and swears never to tell. The girl, very pale, shows you where the hunters keep their trails."
      reveal: 3
      then: {scene: fire-keepers-confession, days: 4}
    - label: Say nothing
      text: The girl walks on with her cold horn, still shielding it from the wind.

- name: fire-keepers-confession
  where: []
  who: same
  text: The girl whose fire you relit has confessed, and her grandmother has come all this way to find {who}. She carries a big stick. She wants to know exactly what kind of flint it was.
  choices:
    - label: Hand it over
      hours: -1
      text: The old fire-keeper tries {who}'s flint, and says that it beats the one she used, both times. She pays in smoked char. You rub sticks that night.
      food: 2
    - label: Cover for the girl
      check: deception 12
      success: {text: "{who} swears that the village's fire never went out. The grandmother says that her own stranger swore the same, and kisses {who} on the forehead.", inspiration: true, bonus: scene +2 days=1}
      failure: {text: "The old fire-keeper does not mind about the fire. The stick is for lying so badly, and the lesson is thorough.", hours: -1, hp: -1d4}
    - label: Keep the oath
      text: "{who} will not speak of any fire. The grandmother nods, and warms her hands at yours, a little too professionally."

- name: rescue-dog-insists
  where: [mountains, arctic, snow]
  text: An enormous, elderly dog with a keg at its neck has decided that {who} is dying of exposure. It has never found anyone before. It is trying to lie on top of them.
  choices:
    - label: Be rescued
      hours: -3
      text: The old dog drags {who} to the hospice by the collar. The brothers, who had been about to retire it, ring the bell and feed everybody.
      food: 2
      inspiration: true
    - label: Point it elsewhere
      check: animal-handling 12
      success: {text: "{who} convinces the rescue dog that someone is worse off further on. It ploughs you a road through the drifts for miles.", hours: 2}
      failure: {text: "The rescue dog has been taught that the dying often struggle. It lies on {who} until they stop.", hours: -2}
    - label: Walk on, alive
      text: The old dog follows for a mile, brightening whenever {who} coughs.

- name: quarrel-under-cornice
  where: [mountains, snow, arctic]
  text: Under a mile of overhanging snow, two carters have met head on, and are having a furious row in whispers. Their sledges block the short way. One turns to {who}, and draws a deep breath.
  choices:
    - label: Glare him down
      check: intimidation 13
      success: {text: "{who} makes a threat entirely with the eyebrows. The carter lets his breath out through his nose, and both sledges back up.", hours: 2}
      failure: {text: "“AND ANOTHER THING,” says the carter. When everyone has been dug out, he tells you what it was.", hours: -2}
    - label: Hear both sides
      hours: -2
      text: The carters whisper the whole history under the hanging snow. Each privately bribes {who} with a ham. You find against the road.
      food: 2
    - label: Creep round
      text: You are well clear of the two carters when there comes a long, soft thump, and then, tiny, two voices going on.

- name: snow-hare-funeral
  where: [mountains, snow, arctic]
  text: Two hundred white hares sit in a ring round a dead trapper, perfectly still. They have laid out his snares beside him, in order of size. They shuffle apart to make a place for {who}.
  choices:
    - label: Say a few words
      check: religion 12
      success: {text: "{who} says that the trapper was patient, and often missed. The hares drum once. Afterwards they show you where he set his other lines.", bonus: forage advantage days=3}
      failure: {text: "{who} says that the trapper will be missed. It was not that kind of gathering. Your pack straps are gnawed through in the night.", hours: -1}
    - label: Take his stores
      text: The hares watch {who} take the dead trapper's meat. One of them goes along the row of snares, and stops at the largest. Nobody sleeps well.
      food: 2
      bonus: surprise disadvantage days=2
    - label: Bare your heads
      text: When you look back, the hares are kicking snow over the trapper, neatly, beginning with the hands.

- name: giants-lost-mitten
  where: [mountains, snow, arctic]
  text: A tent-sized mitten lies in the snow, still warm, with a duck on it. A string runs from it over the ridge. From beyond, {who} hears something huge trying not to cry.
  choices:
    - label: Drag it back
      hours: -2
      text: The giant child puts on its mitten, wipes its nose, and lifts {who} up to say thank you. The view is remarkable. So is the toffee.
      reveal: 4
      food: 1
    - label: Climb in and tug
      check: athletics 12
      by: everyone
      success: {text: "The giant child remembers its string, and reels in the mitten. You cross the ridge like a hooked fish, and roll out just in time.", hours: 3}
      failure: {text: "You are still in the mitten when the giant child puts it on. You are all given names, and put to bed twice.", hours: -3}
    - label: Leave it lying
      text: Far off, a voice like a landslide asks where it last had the mitten, and whether it thinks that they grow on trees.

- name: bun-on-a-line
  where: [arctic, snow]
  text: A line comes up out of a hole in the lake ice, and lies across the snow. On the end is a hot currant bun. As {who} looks at it, it gives a lifelike twitch.
  choices:
    - label: Nibble round it
      check: sleight-of-hand 12
      success: {text: "{who} gets the bun off the hook. Something under the ice swears, and tries a pie, then a chop, then a different pie.", food: 2}
      failure: {text: "{who} goes down the ice hole after the bun, is measured against something, and is thrown back.", hours: -1, hp: -1d6}
    - label: Hitch a tow
      text: You hook the bun to a slab of ice, with the party aboard. The angler below plays you right across the lake, and will never be believed.
      hours: 1
    - label: Swim on by
      text: The bun follows {who} for a few yards, then goes back down its hole. A little later, up comes a small purse.

- name: frozen-shouts
  where: [arctic, snow]
  text: It was so cold here last winter that an expedition's words froze as they were spoken. They lie along the trail like dropped fruit. {who} has picked up a long, spiky one.
  choices:
    - label: Thaw them in order
      hours: -2
      text: You thaw the expedition in a pan, word by word. It is mostly about feet, but they do mention where they left the depot.
      food: 2
    - label: Pick out the guide
      check: investigation 12
      success: {text: "The guide's frozen words are the small, calm ones. {who} fills a pocket, and thaws one at each doubtful place.", bonus: nav advantage days=3}
      failure: {text: "{who} thaws a scream. It sets off the other frozen words, and you hear how the expedition ended. Nobody sleeps, or listens properly afterwards.", bonus: surprise disadvantage days=2}
    - label: Put it down
      text: The last frozen word on the trail is a small one, a long way from the others. It looks like somebody's name.

- name: footprints-on-stalks
  where: [arctic, snow]
  text: The wind has scoured away the loose snow, leaving a line of old footprints standing on waist-high stalks. They cross a mile of broken ice. They are {who}'s size, and halfway over they start dancing.
  choices:
    - label: Do the steps
      check: acrobatics 13
      success: {text: "{who} dances across the raised footprints, calling the steps. At the turn, a cold hand is there to take, exactly on the beat.", hours: 2, inspiration: true}
      failure: {text: "{who} misses a step on the raised footprints, and goes into the slush. Somebody sighs, and the music that you had not noticed stops.", hours: -2}
    - label: Track them back
      hours: -1
      text: The raised footprints began at a hut. The door is open, the shelves are full, and the note says, “Someone has asked me at last.”
      food: 2
    - label: Sit this one out
      text: You go round the broken ice. On the far shore the raised footprints come off it side by side with another pair.

- name: seal-without-his-skin
  where: [arctic, snow]
  text: A naked, furious man is hopping about on the ice. He says that he is a seal, that he only took it off for a minute, and that the fox behind {who} has it.
  choices:
    - label: Track the fox
      check: perception 13
      success: {text: "{who} spots a seal with a brush, trying to get down a burrow. The man dresses, dives, and tosses out fish until you ask him to stop.", food: 3}
      failure: {text: "{who} runs down a seal and tries to undo it. It is an ordinary seal. The naked man says that it is also his mother.", hours: -2}
    - label: Lend him a blanket
      food: -1
      text: The skinless seal walks with you a while, eating your dried fish and complaining about knees. He knows all this ice from underneath.
      bonus: nav advantage days=3
    - label: Look away
      text: Later you pass a fox in a sealskin, lying by a hole in the ice and working up its nerve.

- name: sun-caller-hoarse
  where: [arctic, snow]
  text: One man stays out here all winter, to shout for the sun so that it knows where to come up. He has lost his voice. He writes in the snow that {who} looks loud.
  choices:
    - label: Shout for it
      check: intimidation 12
      success: {text: "{who} tells the sun exactly what will happen if it is late. It comes up early, and hangs about afterwards in case there is anything else.", hours: 2}
      failure: {text: "{who} bawls for the sun, which comes up in slightly the wrong place. The sun-caller writes something short in the snow.", bonus: nav disadvantage days=2}
    - label: Make him broth
      food: -1
      text: "{who} spoons broth into the sun-caller until he can croak. It is only a name, and he says it quite gently. The sky goes pink."
      inspiration: true
    - label: Say it will come
      text: The sun comes up without being called. The man looks at it for a long time, like someone whose dog has gone to a neighbour.
