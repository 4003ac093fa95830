- name: canary-out-of-work
  where: [underground]
  text: A miners' canary, long out of work, staggers along a pit prop and drops dead at {who}'s feet. It opens one eye to see how this is going down.
  choices:
    - label: Hire it
      text: The canary rides on {who}'s shoulder, eats like a carter, and expires at the least noise from up ahead.
      food: -1
      bonus: surprise advantage days=2
      then: {scene: canary-in-earnest, days: 4}
    - label: Call its bluff
      check: constitution-save 11
      by: everyone
      success: {text: "The air in the canary's tunnel is only fairly bad, and the tunnel is very short. It watches you go, offended.", hours: 2}
      failure: {text: "You wake in a heap, with splitting heads. The canary is walking up and down on {who}'s chest.", hours: -2}
    - label: Applaud and go
      text: The canary gets up, walks back along its pit prop, and does it again for the people at the rear.

- name: canary-in-earnest
  where: []
  who: same
  text: The canary that you hired has died thirty times since, always facing its audience. Now it lies in {who}'s hood, face down, with one wing stuck out. It is not peeking.
  choices:
    - label: Nurse it
      hours: -2
      text: It was an egg. The canary, as surprised as anyone, sings for the first time in years, and {who} goes about humming it.
      inspiration: true
      bonus: scene +2 days=1
    - label: Look for the cause
      check: perception 13
      success: {text: "{who} spots dead beetles all along the low ground, and takes you over the top. The canary revives, and is insufferable.", hours: 1, reveal: 3}
      failure: {text: "{who} unpacks everything in search of what killed the canary, and finds the biscuit bag empty. The corpse hiccups.", food: -1}
    - label: Wait it out
      text: The canary holds the pose for six hours, the performance of its life, and then flies off in search of a better public.

- name: dripstones-about-to-meet
  where: [underground]
  text: After nine thousand years, a stalactite is about to meet its stalagmite. Sixty deep gnomes have brought picnics. The only short way lies between the front row and the gap, and {who} is leading.
  choices:
    - label: Stay for it
      hours: -3
      text: The two stones touch. Nobody cheers; an old gnome says that she had always thought they would. Then the hampers go round.
      food: 2
      inspiration: true
    - label: Edge through
      check: acrobatics 13
      success: {text: "{who} passes every pack over the dripstones without spilling a drop. The gnomes, breathing again, point out a quicker exit.", hours: 2}
      failure: {text: "The stalactite goes tink. A gnome measures what {who} is holding, and tells the others to come back in four hundred years.", bonus: scene disadvantage days=1}
    - label: Go round the back
      text: Well after leaving the dripstones, you hear sixty gnomes say a very small oh.

- name: shift-never-ended
  where: [underground]
  text: Picks are tapping behind a rockfall furred with a century of mould. Eleven brass tags hang on the board marked BELOW. Beside them, level with {who}'s mouth, hangs the foreman's whistle.
  choices:
    - label: Blow the whistle
      hours: -1
      text: The picks stop. You stand aside while something tired goes by, eleven times. One by one the brass tags move to ABOVE.
      inspiration: true
      then: {scene: shift-comes-to-be-paid, days: 3}
    - label: Tap back
      check: history 13
      success: {text: "{who} knows the old pit code. The buried miners rap out every drift and shortcut, then ask if it is nearly six.", hours: 2, reveal: 2}
      failure: {text: "Whatever {who} tapped, the buried miners stop digging away from you and start digging towards you.", encounter: 1d4+1 skeletons}
    - label: Tread softly
      text: The tapping of the buried picks follows you for a mile. One of them is slower than the others, and they wait for it.

- name: shift-comes-to-be-paid
  where: []
  who: same
  text: The eleven dead miners whom you whistled off shift have caught up. They form a queue in front of {who}, caps in hand. Whoever blows the whistle is foreman, and it is pay day.
  choices:
    - label: Pay in bread
      food: -2
      text: Each dead miner smells his bread for a long time, and is gone. Wherever you walk afterwards, the stones have been cleared.
      hours: 3
    - label: Reckon the wages
      check: investigation 12
      success: {text: "{who} works out a century of overtime, and reads each miner his sum. They only wanted somebody to know.", inspiration: true}
      failure: {text: "{who} forgets to carry one. The dead miners hold a meeting, and picket the path.", hours: -2}
    - label: Resign
      text: The dead miners nod. They have known a good many foremen. They put their caps on and go to look for the owner.

- name: cave-village-sun
  where: [underground]
  text: A cave village has built a sun, from its grandmothers' descriptions. It is green, it has a handle, and it is kept in a shed. They wheel it out and ask {who} to be honest.
  choices:
    - label: Say it's very like
      check: deception 12
      success: {text: "{who} pretends to be dazzled by the green sun. The village weeps, and brings out the best mushrooms.", food: 2}
      failure: {text: "A child asks {who} which side the handle is on, on the real sun. The questions go on for some time.", hours: -1}
    - label: Help improve it
      hours: -2
      text: With a copper pan and all the village lamps, {who} makes a sunrise. By its light they see, and show you, tunnels nobody knew of.
      reveal: 3
      inspiration: true
    - label: Plead cloud
      text: "{who} explains that it is often too cloudy to see the sun. The village starts work on a cloud."

- name: door-forgot-password
  where: [underground]
  text: A dwarven door demands the password. After a pause it asks {who}, more quietly, whether it might have begun with a B. The long way round is well trodden.
  choices:
    - label: Jog its memory
      check: history 13
      by: best
      success: {text: "{roller} recites dwarven queens, then their dogs. At Biscuit, the door sobs and swings open on a paved road.", hours: 3}
      failure: {text: "{roller} tries four hundred passwords. The door thinks that several of them were very close.", hours: -2}
    - label: Give it a new one
      hours: -1
      text: The door cannot open without the old password, but treasures the new one, and tells {who} all that it has overheard about these tunnels.
      bonus: nav advantage days=2
    - label: Take the long way
      text: An hour past the dwarven door, a word comes booming down the tunnel after you. Then, fainter, “No, that's not it.”

- name: surveyors-mushrooms
  where: [underground]
  text: A dead surveyor sits against the wall, with small grey mushrooms growing from her hat. When {who} wonders aloud which way to go, all the mushrooms lean left.
  choices:
    - label: Eat one
      check: constitution-save 12
      success: {text: "The mushroom tastes of pencil. {who} now remembers thirty years of surveying, and somebody called Edwin.", reveal: 4, then: {scene: surveyors-edwin, days: 4}}
      failure: {text: "The mushroom holds only the surveyor's last day. {who} goes round and round the same three tunnels, sure of each.", hours: -2}
    - label: Take the hat
      food: -1
      text: The surveyor's hat must be fed on crumbled rations. It leans at every fork, and droops when {who} knows better.
      bonus: nav advantage days=2
    - label: Leave her be
      text: As you leave the dead surveyor, her mushrooms all turn slowly to follow, and stay that way.

- name: surveyors-edwin
  where: []
  who: same
  text: Ever since the surveyor's mushroom, {who} has been missing a man called Edwin. Here he comes now, grey and footsore, with a heavy basket, asking everyone if they have seen his wife.
  choices:
    - label: Tell him all of it
      hours: -2
      text: "{who} gives Edwin the surveyor's side of thirty years, including who was right about the shed. He leaves you the basket that he packed for her."
      food: 2
    - label: Say her last words
      check: performance 12
      success: {text: "{who} says it in the surveyor's own voice. Edwin answers, “I did, I've got it on,” and shows his vest, and turns for home.", inspiration: true}
      failure: {text: "What comes out of {who} is a list of bearings. Edwin says that it is her all over. The bearings go round your heads for days.", bonus: nav disadvantage days=2}
    - label: Let him pass
      text: "{who} turns Edwin's collar down as he goes by, without meaning to. He stands there a good while."

- name: turnips-from-below
  where: [underground]
  text: The roof of this cave is the underside of somebody's turnip field. {who} takes hold of a fine one. Somebody up there takes hold of the other end.
  choices:
    - label: Pull
      check: athletics 13
      success: {text: "Down comes the turnip, then the row. A voice overhead says, “I told you, Margaret. I told you and you laughed.”", food: 3}
      failure: {text: "{who} goes up with the turnip as far as the shoulders, is hit with a hoe, and has to be dug back down.", hours: -2, hp: -1d4}
    - label: Ask where this is
      text: The farmer takes the talking turnip calmly. He gives it directions, the parish boundaries, and his views on the drains.
      hours: -1
      reveal: 4
    - label: Let go
      text: The turnip shoots up out of sight. There is a thud overhead, and a little earth comes down.

- name: warm-handprint
  where: [underground]
  text: Ten thousand ochre handprints cover the cave wall, all of them waving you on. One is still wet. It has the same small scar as {who}'s left hand.
  choices:
    - label: Lay a hand on it
      check: arcana 13
      success: {text: "Through the ochre handprint, someone very long ago presses back. {who} comes away knowing where the water runs and the blind fish lie.", bonus: forage advantage days=3, food: 1}
      failure: {text: "The ochre handprint takes hold. Whoever it is has been alone a long while, and it is hours before they let {who} go.", hours: -3}
    - label: Leave a meal
      food: -1
      text: You set supper under the handprints. From there on, every fork has a wet red hand on the shorter side.
      hours: 1
    - label: Pocket your hands
      text: Nobody touches the painted wall. At camp, {who} has ochre under the nails.

- name: snail-with-dispatches
  where: [underground]
  text: A snail the size of a calf is going your way at full stretch. The dispatch case strapped to it is marked URGENT, in an alphabet that {who} has only seen on tombs.
  choices:
    - label: Read the dispatch
      check: history 12
      success: {text: "The snail's dispatch says that the enemy has found the secret stair, and says where. It is still a very good stair.", hours: 2}
      failure: {text: "{who} makes the snail's dispatch out to say “left at the lake”. It said “all dead at the lake”.", hours: -2}
    - label: Give it a lift
      hours: -2
      text: Two hours' carrying saves the snail eleven years. It delivers its dispatch to an empty fort, and shares out the courier's ration of sealed honey.
      food: 2
    - label: Overtake
      text: The snail draws in to the side to let you by, and then, visibly, tries harder.

- name: dwarf-holding-roof
  where: [underground]
  text: A dwarf stands with both hands flat against the ceiling. She says that it has been nine days, and it is very likely nothing, but would {who} mind taking over while she scratches?
  choices:
    - label: Take the weight
      check: athletics 13
      success: {text: "It was not nothing. {who} holds up a mountain while the dwarf scratches, eats, and at last fetches a prop.", inspiration: true, then: {scene: dwarf-tells-everyone, days: 5}}
      failure: {text: "The ceiling comes down a foot, and stops. The dwarf looks at it, and at her nine days. You dig out the path in silence.", hours: -2}
    - label: Build a pillar
      hours: -2
      text: You stack stones up to the ceiling. The dwarf gives you nine days of lunches that she could not reach, and leaves with her arms still up.
      food: 2
    - label: Scratch it for her
      text: Left a bit, says the dwarf under the ceiling. Down a bit. She says that she is good for another week now.

- name: dwarf-tells-everyone
  where: []
  who: same
  text: The dwarf whose ceiling you held has told everyone. Six of her cousins have tracked {who} down, bringing a hamper, a surveyor's chain, and a very large rock that they have money on.
  choices:
    - label: Lift the rock
      check: athletics 15
      success: {text: "{who} gets the rock knee high. The dwarf who gave odds hands over the hamper, and then has to carry the rock home.", food: 3}
      failure: {text: "Something in {who} goes click. The dwarves say that it must have been a lightish mountain.", exhaustion: 1}
    - label: Talk about roads
      text: The dwarves put down their rock and argue about your route until {who} knows every yard of it.
      hours: -1
      bonus: nav advantage days=3
    - label: Deny it
      text: "{who} claims never to have held up any mountain. The dwarves add modesty to the song."

- name: warden-of-the-dark
  where: [underground]
  text: A goblin in a sash stops {who} for damaging the dark. This stretch is four million years old, he says, and had never been used. He points out where your light has been on it.
  choices:
    - label: Dispute the fine
      check: intimidation 12
      success: {text: "{who} offers to light a second lamp. The goblin hurries you out of his dark by the staff passage.", hours: 2}
      failure: {text: "The goblin fines {who} for the dark, and again for shouting in some very rare silence. His colleagues turn out to be all round you.", food: -2}
    - label: Go through unlit
      hours: -2
      text: The goblin leads you through his dark by the hand. It really is a fine one. You hear things for days afterwards that you used to miss.
      bonus: surprise advantage days=3
    - label: Take the ticket
      text: The goblin writes {who} a summons, in black on black, and goes back along your path with a small brush.

- name: pool-other-party
  where: [underground]
  text: The party reflected in this black pool has full packs, dry boots and one member fewer. They are all staring at {who}. One of them has started to cry.
  choices:
    - label: Sit with them
      hours: -2
      text: "{who} sits by the pool until the reflections have said it all, unheard. They push a parcel up through the water, full of {who}'s favourite things."
      food: 1
      inspiration: true
    - label: Ask where it was
      check: insight 13
      success: {text: "The reflections mime a ledge, a loose stone, a grab that missed. When you reach that ledge, {who} takes the lower path.", hours: 1, bonus: surprise advantage days=2}
      failure: {text: "The reflections mime what happened to their {who}. It could be a ledge, a ladder or a fish. You creep past all three.", hours: -1}
    - label: Drop a stone in
      text: When the pool settles, the numbers are right again. Somebody walks close behind {who} all day, without saying why.
