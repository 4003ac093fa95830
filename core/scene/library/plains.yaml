- name: pensioned-sheepdog
  where: [plains, road, hills]
  text: A retired sheepdog has penned two nuns, a tax assessor and a man with a harp. They say that they have been here since yesterday. She drops to her belly and looks at {who}.
  choices:
    - label: Call her off
      check: animal-handling 12
      success: {text: "\"That'll do,\" says {who}, and the old sheepdog sighs all over. Nobody had told her. She trots with you a few days, keeping everyone together.", bonus: nav advantage days=3}
      failure: {text: "{who} whistles, and it means something else. The old sheepdog puts the whole party through the dip.", hours: -2}
    - label: Go in quietly
      text: You sit in the sheepdog's pen until her shepherd comes. He tells her that it is a lovely flock, and pays each of you in mutton, as usual.
      hours: -2
      food: 2
    - label: Scatter
      text: The old sheepdog cannot hold you all. She goes back to her nuns, and counts them.

- name: last-sheaf-breathing
  where: [plains]
  text: The reapers have cut inward all week, driving whatever lives in the barley before them. One tuft is left, no bigger than a child. It is panting. Custom gives the sickle to a stranger, {who}.
  choices:
    - label: Cut it
      text: The last of the barley falls with a small, surprised noise. The reapers load you with bread. No bird or berry shows itself to {who} afterwards.
      food: 3
      bonus: forage disadvantage days=3
    - label: Smuggle it out
      check: sleight-of-hand 12
      success: {text: "{who} swings at the last barley with one sleeve hanging open. Something dry and quick runs up it, and lies against the ribs, trembling.", inspiration: true, then: {scene: barley-lodger, days: 4}}
      failure: {text: "The thing in the barley bolts between {who}'s legs into the next field. The reapers, in silence, hand you all sickles.", hours: -2}
    - label: Hand it back
      text: The reapers sit down round the last tuft of barley to wait for another stranger. One of them gives it some water.

- name: barley-lodger
  where: []
  who: same
  text: The thing that {who} saved from the reapers has moved into the provisions. The biscuit has sprouted. So has a wooden spoon. It has begun scratching at the ground wherever you stop.
  choices:
    - label: Dig it a field
      text: You dig the barley creature a field the size of a blanket. It dives in. The crop is ripe before you have cleaned your hands.
      hours: -2
      food: 3
    - label: Keep it a while
      check: animal-handling 12
      success: {text: "The barley creature consents to ride in {who}'s collar, and rustles whenever you pass anything fit to eat.", bonus: forage advantage days=4}
      failure: {text: The barley creature sulks and leaves in the night. A day's bread has gone back to being grass., food: -1}
    - label: Shake out the bag
      text: The barley creature runs off, and a thin green line comes up behind it.

- name: cow-in-the-clover
  where: [plains, road]
  text: A cow has been at the clover, and is as round as a haystack and creaking. The farmer offers {who} a hatpin. Her husband leans in to watch, with his pipe lit.
  choices:
    - label: Use the hatpin
      check: medicine 12
      success: {text: "{who} moves the husband, then finds the spot. The swollen cow holds one note for four minutes. You are paid in butter and a lift.", food: 1, hours: 1}
      failure: {text: "The swollen cow is saved, by way of a blue flame nine feet long. You stay to help put out the barn, and {who}'s eyebrows.", hours: -2, hp: -1d4}
    - label: Walk it off
      text: You walk the swollen cow up and down a bank, taking turns at the bad end. She subsides, and the farmer opens her dairy to you.
      hours: -3
      food: 3
    - label: Stand well back
      text: You leave the swollen cow to her owners. A mile on there is a thud, a distant moo of relief, and a falling hat.

- name: drove-without-cattle
  where: [plains, road]
  text: A drover asks {who} to hold a gate. There are no cattle. The ground fills with hoofprints, and wet flanks shove past. "Count them, would you?" he says. "I've been one short since the ford."
  choices:
    - label: Find the stray
      check: animal-handling 13
      success: {text: "{who} finds a patch of dripping air in a ditch, and leads it back. The drowned drover's tally is right at last. He leaves you his dry road.", hours: 3}
      failure: {text: "{who} calls the drover's lost cow, and all his drowned herd come. They stand close round you, breathing river. The flour is ruined.", food: -1, hours: -1}
    - label: Tell him who it is
      text: You sit the drover down, and ask if he counted himself out of that ford. He thinks for a long while. Then he gives {who} his dinner.
      hours: -1
      food: 1
      inspiration: true
    - label: Shut the gate
      text: The drover follows his unseen cattle away, counting. The gate is hung with waterweed.

- name: mill-horse-retires
  where: [plains, road]
  text: After twenty years at the millstone, a horse is being led to pasture. She can only walk in circles. The miller has been three days getting her this far, in loops, and passes {who} again.
  choices:
    - label: Teach her straight
      check: animal-handling 13
      success: {text: "{who} walks at the mill horse's shoulder, humming like a millstone, and lets the circle out until it has no bend. She sees the horizon, and canters.", inspiration: true, hours: 1}
      failure: {text: "The mill horse is the better teacher. For days {who} bears gently to the left.", bonus: nav disadvantage days=2}
    - label: Loop along too
      text: You bring the mill horse to her pasture in sixty loops, having seen the district from every side. The miller gives you her last flour.
      hours: -3
      food: 2
      reveal: 2
    - label: Wish them well
      text: You say goodbye to the miller and his circling horse, and then twice more.

- name: chair-in-the-furrows
  where: [plains]
  text: Every furrow in a vast field swerves round one kitchen chair. It gets a yard nearer the farmhouse each night, the ploughman says, unless somebody has sat in it. He asks whether {who} is tired.
  choices:
    - label: Sit
      text: "{who} sits in the ploughman's chair, on what is plainly a lap. It whispers about everything that it has crossed to get here. His wife brings dinner."
      hours: -2
      reveal: 3
      food: 1
    - label: Turn it round
      check: athletics 13
      success: {text: "The chair in the field weighs as much as a bull, but {who} wrenches it about. The ploughman, sobbing, empties his larder. Nobody checks what it now faces.", food: 2, then: {scene: chair-catches-up, days: 5}}
      failure: {text: "{who} heaves at the chair in the field until something pats one hand, kindly. It is some time before {who} can go on.", hours: -1}
    - label: Remain standing
      text: The ploughman nods, and goes to sit in the chair himself. His hair was black at the sowing.

- name: chair-catches-up
  where: []
  who: same
  text: The kitchen chair that {who} turned away from the farmhouse is standing just behind you. Its legs are worn down by three inches. Somebody has been keeping the seat warm.
  choices:
    - label: Lay it a place
      text: You draw the chair up to supper, which is all that it ever wanted. The plate empties. Something unseen sits up for you, several nights running.
      food: -1
      bonus: surprise advantage days=3
    - label: Misdirect it
      check: deception 12
      success: {text: "{who} tells the chair of a table, some way ahead, that has only three. It tears off, and leaves a fine cleared path.", hours: 2}
      failure: {text: "The chair does not believe {who}. It is behind somebody's knees at every step, until you bury it.", hours: -1}
    - label: Do not look round
      text: The kitchen chair follows a little longer, on shorter and shorter legs. The last that you see of it is a tray.

- name: cottage-under-tow
  where: [plains, road]
  text: Forty oxen in felt slippers are hauling a cottage to better land. Grandmother, inside, swore never to move, and has not been told. A curtain twitches. Her son begs {who} to be the neighbour.
  choices:
    - label: Be the neighbour
      check: deception 13
      success: {text: "{who} strolls beside the moving cottage, leaning on a carried gate, and discusses slugs. Grandmother is satisfied. You ride for miles on the porch.", hours: 3}
      failure: {text: "\"Mr Pardoe is dead,\" Grandmother tells {who}, \"and that is the third church today.\" She has the oxen turned round, with you in the middle.", hours: -2}
    - label: Go in and tell her
      text: Grandmother has known since the cottage first moved, and never enjoyed anything so much. She gives {who} a seed cake to keep it from her son.
      hours: -1
      food: 2
    - label: Duck
      text: The cottage creaks past behind its oxen. Two grandchildren run alongside, holding up the usual tree.

- name: one-wall-and-a-kettle
  where: [plains, road, coast]
  text: A house on the common may stay if the bailiff finds a roof and smoke. A young couple have one wall, a kettle and a baby. {who} can see the bailiff's hat coming.
  choices:
    - label: Be the rafters
      check: athletics 12
      by: everyone
      success: {text: "You stand under the turf with your arms up while the bailiff takes tea. He signs, and says goodbye to each rafter. The couple share their potatoes.", food: 2, inspiration: true}
      failure: {text: "A rafter sneezes, and the young couple's roof comes down on the bailiff. Once dug out he allows it as a cellar.", hours: -2}
    - label: Lunch the bailiff
      text: You feed the bailiff until the young couple's smoke goes up. He was walking as slowly as he could already, and shows you where he could have cut across.
      food: -1
      hours: 2
    - label: Leave them to it
      text: Behind you the bailiff stops short of the couple's one wall, and begins, with great care, to unlace a boot.
