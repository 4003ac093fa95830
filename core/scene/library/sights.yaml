# The scenes that the built-in wandering tables' sights lead to.

- name: inn-with-places-laid
  where: []
  text: Nobody keeps the inn, yet each place has a name card, correctly spelt. There is one place over. {who}'s bowl has already been eaten from, and the spoon is warm.
  choices:
    - label: Sit down and eat
      hours: -2
      food: 3
      text: The inn's stew is everyone's childhood favourite, and there is plenty to carry off. No bill comes. Not then.
      then: {scene: inn-sends-its-bill, days: 4}
    - label: Read the register
      check: investigation 12
      success: {text: "The inn's register has you all signed in for next year, with remarks on the road ahead in {who}'s own hand.", bonus: nav advantage days=3}
      failure: {text: "{who} reads the inn's register to the last page, and looks up to find the candles burnt to stubs.", hours: -1}
    - label: Shut the door
      text: As you leave the inn behind, somebody inside begins stacking the bowls, rather hard.

- name: inn-sends-its-bill
  where: []
  who: same
  text: "The empty inn's bill turns up in {who}'s boot. It reads: “Stew, with thanks. Kindly lay one place tonight for the guest who missed you.”"
  choices:
    - label: Lay a place
      food: -1
      text: The inn's guest is never seen, but eats well, and leaves {who} a warm spoon and a steady hand.
      inspiration: true
    - label: Query the bill
      check: persuasion 13
      success: {text: "{who} writes “stew was lukewarm” on the inn's bill. By morning there is a covered dish outside, and an apology.", food: 2}
      failure: {text: "{who} disputes the inn's bill. In the morning every boot has been put out for cleaning, a mile away.", hours: -1}
    - label: Leave it unpaid
      text: The inn's bill is gone by morning. A second copy is in the other boot.

- name: whale-with-a-chart
  where: []
  text: The stranded whale follows {who} with one eye. The chart on its flank shows this very shore, and runs on underneath. The next tide will fall a yard short.
  choices:
    - label: Dig it a channel
      hours: -3
      text: The whale slides out along your trench, rolling once to show the whole chart. Later it herds a shoal ashore.
      food: 2
      reveal: 4
    - label: Copy the chart
      check: investigation 12
      success: {text: "{who} copies the whale from jaw to tail, allowing for growth. A freak wave takes the original.", bonus: nav advantage days=3}
      failure: {text: "{who} copies the whale faithfully, and the party goes looking for an island that was a barnacle.", hours: -1}
    - label: Leave it be
      text: In the night something very large sighs, and in the morning there is only a groove in the sand.

- name: lone-door-knocks
  where: []
  text: Somebody is knocking on the lone door in the grass. {who} walks round it, and the knocking is now on the other side. It smells of baking.
  choices:
    - label: Pick the lock
      check: sleight-of-hand 13
      success: {text: "{who} opens the lone door. A shepherd hurries out, and you step through on to the same plain, miles further on.", hours: 3}
      failure: {text: "The lone door opens for {who}, and everyone files through, into the middle of yesterday's walk.", hours: -2}
    - label: Ask who it is
      hours: -1
      text: The lone door's knocker is a baker, shut out since spring. For all the news, she posts flatbread under it.
      food: 2
    - label: Be out
      text: Everyone keeps very still until the knocking at the lone door stops. Footsteps go away down neither path.

- name: letter-in-the-oak
  where: []
  text: The letter in the oak's gauntlet is addressed “To the relief, when it comes”. As {who} reaches up, a voice in the helmet asks whether that is you.
  choices:
    - label: Say that it is
      check: deception 12
      success: {text: "{who} relieves the sentry in the oak, who reports ninety years of everything that moves here, and falls quiet.", bonus: surprise advantage days=3}
      failure: {text: "The sentry in the oak asks {who} for the password, then calls out the guard. The guard is wasps.", hours: -1, hp: -1d4}
    - label: Stand the watch
      hours: -2
      text: "{who} stands one honest watch so that the oak's sentry can sleep. The letter holds a map, and a commendation."
      inspiration: true
      reveal: 3
    - label: Say not yet
      text: The voice in the oak says that it quite understands, and that it can manage a little longer.

- name: unlit-beacon
  where: []
  text: The far beacon still burns, and this one's keeper is in bed with a broken leg. He presses the tinderbox on {who}. The wood is soaked, and he cannot remember what the signal means.
  choices:
    - label: Get it lit
      check: survival 13
      success: {text: "{who} lights the beacon, and six more answer, pricking out the whole country. Distant bells suggest a wedding.", reveal: 4, inspiration: true}
      failure: {text: "{who} gets only smoke from the beacon. The next tower replies with something short and rude.", hours: -1}
    - label: Carry the word
      hours: -3
      text: You walk to the next beacon and say “fire”. Its keeper thanks you, and pays the courier's rate in mutton.
      food: 3
    - label: Let it stop here
      text: The far beacon burns down by morning. Whatever it was, the next valley will have it as a surprise.

- name: parrots-last-words
  where: []
  text: The parrot has moved to {who}'s shoulder. It does the whole expedition, in five voices, but always stops at “whatever you do, don't”, and looks at the food.
  choices:
    - label: Pay the parrot
      food: -1
      text: Fed, the parrot finishes the sentence, and adds the noise that the thing made. You will know it anywhere.
      bonus: surprise advantage days=4
    - label: Do the next voice
      check: performance 12
      success: {text: "{who} plays the doomed cook, and the parrot, given its cue, says where the expedition buried its stores.", food: 2}
      failure: {text: "The parrot drops the expedition, and takes up {who}. Everything for a mile around comes to listen.", bonus: surprise disadvantage days=1}
    - label: Shoo it
      text: The parrot leaves, practising “I expect it's nothing” in a voice that you all recognise.

- name: hand-in-the-peat
  where: []
  text: The hand in the peat has held up that sword for a thousand years, and is trembling. When {who} comes near, it waggles the hilt hopefully.
  choices:
    - label: Hold it a while
      hours: -2
      text: "{who} holds the sword while the hand in the peat flexes, rests, and takes it back. It points out the eel pools."
      food: 2
      inspiration: true
    - label: Prop up the arm
      check: medicine 12
      success: {text: "{who} splints the arm in the peat. For miles afterwards, other hands rise and point out the firm ground.", hours: 2}
      failure: {text: "The hand in the peat takes {who}'s help for a handshake, and has been lonely for a long time.", hours: -1}
    - label: Decline politely
      text: The hand in the peat droops a little, then hoists its sword again for whoever is next.

- name: hermit-wants-an-onion
  where: []
  text: "The hermit lowers a hook for the onion. {who} turns out the packs: there is no onion. The hermit will consider other groceries, or a question that is new to him."
  choices:
    - label: Send up supper
      food: -1
      text: The hermit eats, complains that it is no onion, and answers with a way through that goats keep to themselves.
      hours: 2
    - label: Ask a new one
      check: insight 13
      success: {text: "{who} asks whether the hermit would like to come down. He weeps, and tips out eleven years of onions.", food: 3}
      failure: {text: "The hermit has had {who}'s question before, and gives the long answer, with the rope across the path.", hours: -1}
    - label: Ask nothing
      text: “Yes,” the hermit calls after you, “but not the left one.” There is no charge.

- name: ferrymans-daylight
  where: []
  text: The blind ferryman could save you a long way round. He has had sunsets, he tells {who}, until he is sick of them. He wants an ordinary overcast afternoon.
  choices:
    - label: Describe one
      check: performance 12
      success: {text: "{who} gives the ferryman a wet slate roof at three o'clock. He rows you far past the landing, to hear it again.", hours: 3}
      failure: {text: "{who} says that it is sort of grey. The ferryman puts you ashore on the side where you began.", hours: -1}
    - label: Haul his nets
      hours: -1
      text: The ferryman pays in white fish, and asks what colour they are. He had been told that they were red.
      food: 2
    - label: Walk round
      text: The ferryman pushes off, going over somebody else's dawn under his breath.

- name: galley-in-the-floes
  where: []
  text: Only the cook is left on the icebound ship. He has burnt the masts and both decks, and still cooks for forty. He asks {who} whether the others are far behind.
  choices:
    - label: Stay to dinner
      hours: -2
      text: You answer to forty names between you, and the ship's cook is happy. Nobody leaves without a parcel.
      food: 3
    - label: Tell him
      check: persuasion 13
      success: {text: "The ship's cook hears {who} out, and banks his stove. He walks south, leaving you the captain's chart of the ice.", bonus: nav advantage days=3, reveal: 2}
      failure: {text: "The ship's cook will not hear it from {who}, and has you all peel potatoes for insolence.", hours: -1}
    - label: Say not far
      text: The ship's cook nods, and puts another piece of the hull on.

- name: smoking-chimney
  where: []
  text: A voice comes up the buried village's one smoking chimney. They are all quite snug, it tells {who}, but they have a bet on whether it is spring.
  choices:
    - label: Dig to the door
      hours: -3
      text: The buried village looks at the weather, hands you a ham for your trouble, and asks you to fill it in again.
      food: 3
    - label: Go down the flue
      check: acrobatics 12
      success: {text: "{who} lands in the buried village's hearth and settles the bet. The winners lend you their tunnels, which go for miles.", hours: 2}
      failure: {text: "{who} corks the buried village's only chimney, and is retrieved amid much coughing from below.", hours: -1, hp: -1d4}
    - label: Shout not yet
      text: There is a groan from down the buried village's chimney, one cheer, and the sound of beans changing hands.

- name: horn-under-the-avalanche
  where: []
  text: The horn under the avalanche has stopped calling for help, and begun on dance tunes. {who} can hear it in three places. The slope above has not finished.
  choices:
    - label: Trench it all
      hours: -3
      text: Under the avalanche is a wedding band, in a sledge, with the cake. They insist that you take the bottom tier.
      food: 3
    - label: Dig by ear
      check: perception 13
      success: {text: "{who} digs once into the avalanche, and meets a hat. The horn player composes something in thanks, on the spot.", inspiration: true}
      failure: {text: "{who} digs out two echoes. The horn player climbs from the avalanche unaided, and helps to dig out {who}.", hours: -1}
    - label: Flag the spot
      text: You flag the avalanche, and soon meet twenty people with shovels, walking in time to the horn.

- name: lamp-with-a-note
  where: []
  text: The brass lamp says that the note is about a different lamp. It does not even want rubbing, it tells {who}. It would just like to be moved into the shade.
  choices:
    - label: Build it a roof
      hours: -1
      text: You shade the lamp without touching it. After a sulky pause, it mentions where its last owner left the dates.
      food: 2
    - label: Cross-examine it
      check: arcana 13
      success: {text: "{who} binds the lamp to three true answers. It gives the way, the wells, and its opinion of {who}.", bonus: nav advantage days=3, water: 1}
      failure: {text: "{who} tells the lamp, “I wish you would get to the point.” The point is a rock, some miles back.", hours: -2}
    - label: Underline the note
      text: The lamp calls after you, offering kingdoms, then a camel, then just to talk.
