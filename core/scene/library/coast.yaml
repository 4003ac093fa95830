- name: news-for-the-seals
  where: [coast]
  text: Once a year the village reads its news to the seals, who are relations. Nobody will read out that Morag has remarried. The big scarred bull in front is her first husband. They ask {who}.
  choices:
    - label: Break it gently
      check: persuasion 13
      success: {text: "{who} tells the bull seal that Morag has remarried. He asks, by a look, whether the man is kind. Then he brings up eleven salmon for the wedding.", food: 2, inspiration: true}
      failure: {text: "The bull seal takes the news of Morag badly, and lies across the only path, howling. So do his six other wives.", hours: -2}
    - label: Skip that line
      text: "{who} reads the seals everything except Morag's wedding. Her new husband, who has not been near the water since, rows you across the bay at remarkable speed."
      hours: 1
      then: {scene: seal-wants-the-rest, days: 4}
    - label: Plead a cold
      text: The village reads the seals its herring prices instead. The big bull keeps looking past the reader, up at Morag's chimney.

- name: seal-wants-the-rest
  where: []
  who: same
  text: The bull seal noticed that {who} skipped a line. He has followed you on new, blistered feet, a big scarred man with a wet skin over his arm. "The bit about Morag," he says.
  choices:
    - label: Sit him down
      text: You tell the seal about Morag's wedding, and stay while he takes it in. He only wanted to know that someone gets her peat. He leaves you his herring.
      hours: -2
      food: 2
      inspiration: true
    - label: Say she pines
      check: deception 12
      success: {text: "{who} says that Morag watches the sea every night. The seal glows, and carries all your packs for miles. Nobody can meet his eye.", hours: 2}
      failure: {text: "\"She never pined in her life,\" says the seal, of Morag. He eats your supper raw, weeping, and goes.", food: -1}
    - label: It was smudged
      text: The seal nods, and starts back to the sea to wait for next year's news of Morag.

- name: jersey-for-the-drowned
  where: [coast]
  text: Each jersey here has its own pattern, so that the drowned can be named. A blind knitter holds a nearly finished one against {who}'s back. It fits. "I only get the measurements," she says.
  choices:
    - label: Drop her a stitch
      check: sleight-of-hand 13
      success: {text: "{who} hooks the drowning jersey's loose end on a button, and walks away. It takes two miles to unravel. Every step feels like a present.", inspiration: true, hours: 1}
      failure: {text: "The blind knitter catches {who}'s wrist, and adds a row to the drowning jersey. You go the long way round every creek.", hours: -2}
    - label: Wear it inland
      text: The knitter casts off the drowning jersey, and her family give {who} the funeral tea in advance. It is the warmest thing that you ever felt.
      hours: -1
      food: 2
      then: {scene: jersey-keeps-the-tides, days: 4}
    - label: Say it is tight
      text: The blind knitter folds the drowning jersey away. There is no hurry, she says, and she has allowed for a stoop.

- name: jersey-keeps-the-tides
  where: []
  who: same
  text: The drowning jersey grows wet from the hem up, twice a day, with the tide. Yesterday it reached {who}'s collarbone. There was a shrimp in the cuff. Tomorrow is the spring tide.
  choices:
    - label: Drown a stand-in
      text: You stuff the drowning jersey with provisions, call it {who}, and mourn. At high tide it kicks twice and is gone. That death is now used up.
      food: -2
      inspiration: true
      bonus: scene advantage days=2
    - label: Hold your breath
      check: athletics 13
      success: {text: "The tide closes over {who} on dry ground, and goes down again cheated. The drowning jersey is only wool now, and full of mackerel.", food: 2}
      failure: {text: "The drowning jersey very nearly has its way. You hang {who} up by the heels, and get out a gallon of sea and a small crab.", hours: -2}
    - label: Take it off
      text: You leave the drowning jersey on a rock. It lifts a little, arms out, and sways.

- name: hen-stops-the-wreck
  where: [coast]
  text: A ship is no wreck while anything aboard lives. Forty villagers with barrows stand round one half-drowned hen. The owner's daughter, who has nothing else left, puts it into {who}'s hands.
  choices:
    - label: Save the hen
      check: medicine 12
      success: {text: "{who} blows down the beak, and the shipwrecked hen sits up, legally a crew. Forty barrows go home empty. The owner's daughter gives you the charts.", reveal: 3, inspiration: true}
      failure: {text: "The shipwrecked hen dies, and {who} works it like a puppet for as long as anyone could expect. The villagers even applaud, before taking the cargo.", hours: -1}
    - label: Fetch a barrow
      text: "{who} sets the hen down on the sand, where it is no longer aboard. You queue for your share of the wreck. The owner's daughter writes down faces."
      hours: -1
      food: 2
    - label: Give it back
      text: You leave forty people watching a shipwrecked hen. One of them has begun, softly, to talk about stuffing.

- name: insults-across-the-water
  where: [coast, plains]
  text: Two old men have bawled insults across this creek daily for fifty years. One died last night. The other is blind, and is out there now, waiting. The widow hands {who} a list.
  choices:
    - label: Do the voice
      check: performance 12
      success: {text: "{who} calls the blind man a boiled owl, in his dead enemy's voice. He roars back, ten years younger. The widow ferries you over herself.", hours: 1, inspiration: true, then: {scene: last-word-by-post, days: 5}}
      failure: {text: "\"You sound ill, Abel,\" calls the blind man across the creek. \"Are you all right?\" It takes a long time to get the widow indoors.", hours: -2}
    - label: Cross and tell him
      text: You tell the blind man that his enemy is dead. "Typical," he says, and cannot go on. He gives you the eels he was saving to throw.
      hours: -2
      food: 2
    - label: Keep silent
      text: The blind man shouts "Haddock!" across the creek, and leaves a gap for the answer. You can hear him leaving gaps for a mile.

- name: last-word-by-post
  where: []
  who: same
  text: A boy brings {who} a message from the blind man at the creek. "Abel never could say his Rs. Thank you. Now I must speak at his grave, and I have nothing rude enough."
  choices:
    - label: Compose a beauty
      check: performance 13
      success: {text: "{who} composes an insult for old Abel's grave with fifty years of love in it. The messenger blushes. You march to it for days.", hours: 2, inspiration: true}
      failure: {text: "{who}'s insult for old Abel's grave keeps coming out tender. The messenger eats your supper while waiting, and says that it will not do.", food: -1, hours: -1}
    - label: Send the list back
      text: "{who} returns dead Abel's list of insults, with nine still unused. The boy was told to hand over a ham if there were any."
      food: 2
    - label: No reply
      text: The boy says that the blind man expected as much, and that {who} is a boiled owl. It seems to be an honour.

- name: hold-gran
  where: [coast]
  text: A small girl on the clifftop hands {who} a taut rope, says "Hold Gran," and runs home to her dinner. From a long way down, among the gulls, a voice calls for more slack.
  choices:
    - label: Haul her up
      check: athletics 13
      success: {text: "{who} lands Gran on the clifftop, furious, with an apron full of eggs. She has never been raised so fast, and shows you the fowlers' short cut.", food: 1, hours: 2}
      failure: {text: "Gran is heavier. She passes {who} halfway, going up, and finishes her own dinner before seeing to the rope.", hours: -2}
    - label: Give her slack
      text: You pay out rope while Gran works ledges that the child's weight never allowed. She comes up at last with gulls' eggs in every garment, and goes halves.
      hours: -3
      food: 3
    - label: Tie her to a post
      text: You hitch Gran's rope to a post, beside three others. One of them asks who that is.

- name: word-that-stops-the-fleet
  where: [coast]
  text: On the quay, {who} says "rabbit". Sixty fishermen touch iron, and begin taking down their sails. Nobody can put to sea until the word has been unsaid, and the herring are in.
  choices:
    - label: Talk round it
      check: persuasion 13
      success: {text: "{who} convinces the fleet that the unlucky word was \"abbot\". They sail at once, and put you ashore well along the coast.", hours: 3}
      failure: {text: "In explaining the unlucky word to the fleet, {who} says it four more times, and also \"pig\". You are fined a day's food.", food: -1, hours: -1}
    - label: Have it unsaid
      text: "{who} is towed backwards round the harbour shouting \"tibbar\". The fleet sails, makes the catch of the year, and asks if you could come annually."
      hours: -2
      food: 3
    - label: Leave, quietly
      text: The fleet stays in. Behind you a child asks what the stranger said, is told, and that is tomorrow gone too.

- name: churchyard-on-the-edge
  where: [coast]
  text: The sea takes a row of this churchyard every winter. The next row have got up, and sit along the wall with their headstones on their knees. One has no stone, and plucks {who}'s sleeve.
  choices:
    - label: Work out who it is
      check: history 13
      success: {text: "From its buttons, {who} names the stoneless corpse as the old harbour pilot. It scratches that on a slate, then draws you the whole coast.", reveal: 4, inspiration: true}
      failure: {text: "{who} guesses a name for the stoneless corpse. Another one, further along the wall, stands up. It takes the sexton ages to part them.", hours: -2}
    - label: Help them flit
      text: You carry the dead and their headstones back from the cliff, keeping neighbours together. For some nights afterwards, somebody coughs drily whenever anything nears the camp.
      hours: -2
      bonus: surprise advantage days=4
    - label: Free the sleeve
      text: The dead shuffle up along the churchyard wall. The one with no stone goes back to its grave at the cliff's edge, and pulls the turf over.

- name: sea-makes-an-offer
  where: [coast]
  text: Villagers leave cheese on a tidal rock, and something leaves fish. Today it has left a cartload of turbot, and a portrait of their fiddler in mussel shells. He has hidden behind {who}.
  choices:
    - label: Study the portrait
      check: insight 13
      success: {text: "In the shell portrait, {who} sees, all the care went into the fiddle. They leave that. The tide goes out playing it, badly, and you share the turbot.", food: 3}
      failure: {text: "{who} decides that the sea wants the fiddler's hat. It comes back at once, with a wave behind it. You dry out, mostly.", hours: -2}
    - label: Take him inland
      text: You smuggle the fiddler away from the sea that bid for him. He eats like a horse, and plays you along at a tremendous clip until his aunt's turning.
      food: -2
      hours: 3
    - label: Step aside
      text: The villagers say that of course they would never sell their fiddler. Somebody is counting the turbot, just to know.

- name: midwife-and-the-tide
  where: [coast]
  text: Someone on the island waves a bedsheet. On this side stand a vast midwife, her oak birthing stool and the first inch of tide. She does not wade. She looks {who} over like a horse.
  choices:
    - label: Carry her over
      check: athletics 13
      success: {text: "{who} lands the midwife dry, steered by the ears. It is a girl, now also called {who}. The father sails you far up the coast, singing.", hours: 2, inspiration: true}
      failure: {text: "The midwife finishes the crossing on her stool, paddling. The baby is fine. {who} is collected from a sandbank when somebody has a moment.", hours: -3}
    - label: Shout directions
      check: medicine 11
      success: {text: "{who} bawls the midwife's instructions over the water, in words that a husband can follow. A thin cry comes back, and later a cheese, by dog.", food: 2}
      failure: {text: "Much of what {who} shouts to the island is lost in the surf. Mother and baby do well. The father has boiled everything, including the boat's ropes.", hours: -1}
    - label: Point out a boat
      text: The midwife commandeers a crab boat, with the man still in it. Some way on, you hear the island's bell.
