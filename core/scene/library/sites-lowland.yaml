# The sites of a made map, in farmland, woods and hills. Each prompt is shown again at a later visit,
# so it tells how the place stands, and not something that happens once.

- name: spite-towers
  where: []
  text: Two brothers each built a tower to spoil the other's view, and kept adding. At two hundred feet the towers lean together, holding each other up. {who} finds both doors open.
  choices:
    - label: Climb to the top
      check: athletics 12
      success: {text: "Where the brothers' towers touch, {who} finds a hole knocked through, two chairs and a draughtboard. The view is magnificent.", reveal: 4, inspiration: true}
      failure: {text: "The elder brother's stair was built in a temper. {who} comes down forty steps of it, on the waterskins.", water: -1, hp: -1d6}
    - label: Try the cellars
      text: Each brother laid in enough to outlast the other. Every cask is chalked with a number, one higher than next door's.
      food: 1
      water: 2
    - label: Take no side
      text: You pass between the brothers' towers. A small stone drops from one, and presently a slightly larger one from the other.

- name: stones-that-drink
  where: []
  text: The standing stones are wet to the knee, and one has duckweed on it. There is no pond in sight. {who} counts nine going round, and ten coming back.
  choices:
    - label: Track their ruts
      check: survival 12
      success: {text: "{who} follows the stones' ruts to the pool where they drink. You fill up quickly. It is not a place to be at midnight.", water: 4}
      failure: {text: "{who} follows the stones' ruts round in a ring. You are now on the inside, and the gaps are a squeeze.", hp: -1d4}
    - label: Chalk and count
      text: "{who} numbers the standing stones, and they stop shuffling. They are lined up on every hilltop for miles. Nobody chalked a seven."
      reveal: 2
      then: {scene: seventh-stone, days: 3}
    - label: Call it nine
      text: From the next rise you look back at the standing stones. They are all in the shade.

- name: seventh-stone
  where: []
  who: same
  text: There is a standing stone at the foot of {who}'s bedroll. It is the one that was missed in the counting. It has come all this way to be given its number.
  choices:
    - label: Chalk it a seven
      text: "{who} gives the stone its number. It makes straight for the nearest drink, to celebrate, and you have only to follow the furrow."
      water: 2
    - label: Make it a captain
      check: persuasion 12
      success: {text: "{who} chalks three stripes on the stone. It stands guard every night after, and something is heard to walk into it.", bonus: surprise advantage days=4}
      failure: {text: "The stone did not come for flattery. It goes home by way of the provisions.", food: -1}
    - label: Have no chalk
      text: The unnumbered stone stays where it is. In a hundred years there will be a story about it.

- name: unused-gallows
  where: []
  text: Four generations of hangmen have kept this gallows oiled, and nobody has ever been sent. Beans grow up it. The fifth wonders if {who} would stand on the trap, just to see.
  choices:
    - label: Try the drop
      check: acrobatics 12
      success: {text: "There is no rope, and {who} lands like a cat. The trap is perfect. The hangman runs to tell his father's grave.", inspiration: true, bonus: scene advantage days=2}
      failure: {text: "The gallows trap works beautifully. The hangman had forgotten that he keeps his cucumber frames under it, and so had {who}.", hp: -1d6}
    - label: Admire the beans
      text: The hangman says that it is all in the knots. He cuts you down a sackful, after asking if they have anything to say.
      food: 2
    - label: Plead innocent
      text: The hangman shakes hands all round, and tells each of you your weight.

- name: well-with-a-backlog
  where: []
  text: A notice on the wishing well says NOW GRANTING, and a date ninety years ago. Far down, {who} can see a candle, a desk, and coins to the ceiling. Somebody coughs.
  choices:
    - label: Ask for water
      text: The well's clerk says that nobody has ever wanted that, and there is no form. The bucket comes up eleven times, with a flower in the last.
      water: 3
    - label: Help with filing
      check: investigation 12
      success: {text: "{who} clears thirty years of the well's wishes, mostly by noting who has died. The clerk puts you down for an unclaimed one.", inspiration: true, then: {scene: unclaimed-wish, days: 3}}
      failure: {text: "{who} drops a drawer of the well's wishes. Somewhere a very old man gets a baby sister. The clerk puts you at the back.", bonus: scene disadvantage days=1}
    - label: Wish for nothing
      text: “Granted,” calls the clerk in the well, and you hear it stamped.

- name: unclaimed-wish
  where: []
  who: same
  text: The well's unclaimed wish has come through. It was made by a child of six. {who} must sign for either a cake as big as a house, or a go at being a bird.
  choices:
    - label: The cake
      text: The child who wished for the cake lived in a very small house. {who} cuts it, and finds one bed inside, for seven.
      food: 3
    - label: The bird
      text: "{who} is a lark until teatime, on a child's wish, and sees the whole country. It is every bit as good as she thought."
      reveal: 4
    - label: Send it back
      text: The wish is forwarded. Far away, a woman of ninety-six gets out of her chair, and is seen over the rooftops.

- name: battle-that-missed
  where: []
  text: Two armies camped here, either side of one low ridge, and each waited all summer for the other to come. Both put up victory columns. {who} can read them both from the middle.
  choices:
    - label: Dig for stores
      check: history 12
      success: {text: "{who} knows where a quartermaster hides things from a general. The two armies' quartermasters were using the same pit, and had a kitty.", food: 2, water: 3}
      failure: {text: "{who} paces out the old army camp by the drill book, and digs. It is a trench, but not that kind.", bonus: surprise disadvantage days=1}
    - label: Walk up the ridge
      text: The ridge takes four minutes, and nobody in either army thought of it. From the top {who} can see everything that they were fighting over.
      reveal: 3
    - label: Call it a draw
      text: Each victory column lists the fallen. It is the same man, who fell off a cart.

- name: barrow-on-loan
  where: []
  text: The king in this barrow was buried with everything. Neighbours have been borrowing it for centuries, and leaving notes. He is down to some jars and his boots. {who} finds a pencil on a string.
  choices:
    - label: Borrow the jars
      text: The barrow king's honey is as good as ever, and his spring water better. {who} leaves a note. A dry finger moves it to the top.
      food: 1
      water: 2
      then: {scene: barrow-king-calls, days: 4}
    - label: Borrow the boots
      check: sleight-of-hand 12
      success: {text: "{who} eases the boots off the barrow king. They conquered all this, and remember the way.", bonus: nav advantage days=4}
      failure: {text: "The barrow king is ticklish. {who} is kicked the length of the passage by a thousand years of restraint.", hp: -1d8}
    - label: Let him keep them
      text: On the barrow's door someone has chalked BACK TUESDAY WITH YOUR CHARIOT, in runes.

- name: barrow-king-calls
  where: []
  who: same
  text: The barrow king has come about his jars. He has a sack of notes, and {who} is the first borrower he has found alive. He hates to ask.
  choices:
    - label: Pay him back
      food: -1
      text: Nobody has ever brought anything back. The barrow king knights {who} with a spoon, and makes you free of his kingdom, pointing out its bounds.
      inspiration: true
      reveal: 2
    - label: Go collecting
      check: intimidation 13
      success: {text: "{who} stops a pedlar, with the barrow king standing just behind. That handcart was a chariot. You get a tenth, in bacon.", food: 3}
      failure: {text: "A pedlar tells {who} that it has always been her cauldron. The barrow king apologises, and lends her your pan.", food: -1}
    - label: Say Tuesday
      text: The barrow king says that of course there is no hurry, and writes it down.

- name: mill-that-makes-wind
  where: []
  text: This windmill grinds nothing. A donkey inside turns the sails, and that is where the district's wind comes from. The miller, who has never been thanked, asks {who} which way you want it.
  choices:
    - label: Behind us
      food: -1
      text: The donkey has your oats, and the miller hauls the mill round. You go with your coats in front of you, smelling everything that follows.
      hours: 3
      bonus: surprise advantage days=2
    - label: Fetch a cloud
      check: animal-handling 11
      success: {text: "{who} gets the mill donkey to walk backwards. A cloud is reeled in from the horizon, and wrung out in the sails.", water: 4}
      failure: {text: "{who} startles the mill donkey into a gallop. Three parishes lose their thatch, and you your bread.", food: -1}
    - label: As it comes
      text: About noon the wind drops for twenty minutes. That will be the donkey's lunch.

- name: aqueduct-to-nowhere
  where: []
  text: Thirty miles of aqueduct end in mid-air, above where a city was. The last keeper turned it off until the bill is paid. She asks whether {who} is the householder.
  choices:
    - label: Dispute the bill
      check: persuasion 12
      success: {text: "{who} points out that the city was away, being sacked. The keeper allows it. Water for eighty thousand comes off the aqueduct at once.", water: 5}
      failure: {text: "{who} admits to being the householder. The aqueduct's keeper takes what is in your skins, on account.", water: -1}
    - label: Walk the channel
      text: "{who} has come about the leak. The keeper unlocks the aqueduct, and you stroll along the top, dead level, with the country spread below."
      hours: 1
      reveal: 2
    - label: Just visiting
      text: The aqueduct's keeper pushes another reminder under a stone that used to be a door.

- name: town-never-built
  where: []
  text: Street signs stand in empty country, for a city that was only ever sold. One man bought a plot and came. He has the corner of Opera Street, and asks if {who} is a neighbour.
  choices:
    - label: Take next door
      text: The only citizen calls on {who} with a pie, and the key of the municipal pump. It is the one thing that they built.
      food: 1
      water: 2
      then: {scene: elected-mayor, days: 4}
    - label: Read the brochure
      check: insight 11
      success: {text: "{who} sees which parts of the unbuilt city's brochure were too dull to invent. The survey of the surroundings is excellent.", reveal: 4, bonus: nav advantage days=2}
      failure: {text: "{who} believes in the unbuilt city's ring road, and for some time keeps expecting it.", bonus: nav disadvantage days=1}
    - label: Only passing
      text: The only citizen sees you to the edge of town, looking both ways at every street.

- name: elected-mayor
  where: []
  who: same
  text: The only citizen of the unbuilt city has walked here in his good hat. There has been an election, and he did not like to vote for himself. {who} is mayor.
  choices:
    - label: Make a speech
      check: performance 12
      success: {text: "{who} promises the unbuilt city a bench. The whole population weeps, and carries the mayor shoulder high for as long as it can.", inspiration: true, hours: 2}
      failure: {text: "{who}'s speech divides the unbuilt city. He riots, briefly, and some biscuit is trodden on.", food: -1}
    - label: Levy a tax
      text: The only citizen pays {who} in sausage, grumbling with deep contentment. It is just like living somewhere.
      food: 2
    - label: Stand down
      text: The only citizen accepts {who}'s resignation, and goes home to face a period of uncertainty.

- name: chalk-giant
  where: []
  text: A giant is cut in the chalk, pointing at something. Grass has closed over one eye, and is starting on the arm. Under {who}'s feet the whole hill twitches, like a horse with a fly.
  choices:
    - label: Weed his eye
      text: "{who} pulls a thistle out of the chalk giant's eye. It runs, clear and cold, for as long as you have anything to fill."
      water: 3
    - label: Recut the arm
      check: history 12
      success: {text: "{who} finds the chalk giant's first outline under the turf. He had eleven fingers, and each points to something worth knowing.", reveal: 4, bonus: nav advantage days=1}
      failure: {text: "{who} restores the chalk giant's arm with the elbow on backwards. You take its advice.", bonus: nav disadvantage days=1}
    - label: Keep off him
      text: When you look back from the valley, the chalk giant is pointing at you.

- name: army-dovecote
  where: []
  text: The army that built this pigeon tower is long disbanded, but nobody told the birds. They still fly patrols, and file reports. One with a wooden leg looks {who} up and down.
  choices:
    - label: Inspect the troops
      check: animal-handling 12
      success: {text: "{who} finds fault with one feather, and the pigeons are thrilled. They march out the whole district in the dust, and detail a scout.", reveal: 3, then: {scene: pigeon-reports, days: 3}}
      failure: {text: "{who} says “coo”, which is insubordination. Four hundred pigeons fly over the provisions in close order.", food: -1}
    - label: Requisition eggs
      text: "{who} signs for six dozen. The pigeons stand to attention while you take them, looking straight ahead."
      food: 2
    - label: Stay a civilian
      text: Two pigeons see you off the premises, on foot.

- name: pigeon-reports
  where: []
  who: same
  text: The scout from the pigeon tower falls at {who}'s feet, short of a tail. It has a report on each leg, and the strength to explain one. It is trying to salute.
  choices:
    - label: Enemy movements
      text: The pigeon acts out everything with teeth for thirty miles, and faints. {who} mentions it in dispatches.
      bonus: surprise advantage days=3
    - label: Supply lines
      text: The pigeon leads {who} to a cistern, on foot, refusing to be carried. It lets the officers drink first.
      water: 3
    - label: Grant it leave
      text: The pigeon has never had leave. It sits on a rock, looking at a seed.

- name: maze-with-a-party
  where: []
  text: The house is gone, but its hedge maze has been spreading. From the middle {who} hears a fountain, teacups, and someone very old saying that it is surely left, then left again.
  choices:
    - label: Find the middle
      check: survival 13
      success: {text: "{who} leads a garden party out of the maze, fifty years late. After those hedges, open country is child's play.", bonus: nav advantage days=4, inspiration: true}
      failure: {text: "{who} passes the same urn in the maze nine times, and comes out with no faith in left or right.", bonus: nav disadvantage days=1}
    - label: Cut straight in
      hours: -1
      text: The maze's guests say that this is cheating. They give you sandwiches and the run of the fountain, and wait for the hole to grow over.
      food: 2
      water: 2
    - label: Call out “Left”
      text: “I told you so,” says the voice in the maze, and there is a sound of chairs being picked up.

- name: ship-on-dry-land
  where: []
  text: A great ship stands on props, days from any sea. Its builder foretold a flood, and has been aboard forty years, with two of most things. He asks {who} if it looks like rain.
  choices:
    - label: Say it does
      check: deception 11
      success: {text: "{who} felt a spot just now. The ship's builder, radiant, says that he will not be needing all these water casks.", water: 4}
      failure: {text: "The ship's builder knows pity when he hears it. He lets down the plank, and two of something see {who} off.", hp: -1d6}
    - label: Go aloft and look
      text: From the dry ship's masthead {who} can see thirty miles, without a cloud. “Clearing up before it starts,” the builder says.
      reveal: 3
    - label: Say you can't tell
      text: As you leave the dry ship, a dove is let out. It goes to its usual tree.

- name: bell-too-big
  where: []
  text: The bell was cast here, mouth up, and proved too big to move. It has never been rung. It is brim full of rain, and hums when {who} speaks. Ringing it would mean draining it.
  choices:
    - label: Fill the skins
      text: The water from the great bell tastes of pennies. All day, everyone's stomach holds the same low note.
      water: 3
    - label: Drain and ring it
      check: athletics 11
      success: {text: "{who} swings a tree trunk, and the great bell says its one word. Every hill answers in turn. Far off, an old founder sits up in bed.", reveal: 4, inspiration: true}
      failure: {text: "{who} strikes the great bell from the inside. Nobody hears anything else for some time.", bonus: surprise disadvantage days=1}
    - label: Leave it unrung
      text: A frog jumps into the great bell, and you feel it in your teeth a mile away.

- name: king-in-the-tree
  where: []
  text: A king hid up this tree after a battle, and was never told that it was safe. His great-granddaughter holds court on the fourth branch. A chamberlain, upside down, asks if {who} was followed.
  choices:
    - label: Say it's safe
      check: persuasion 13
      success: {text: "{who} talks the queen down her tree. She tries the ground, thinks little of it, and gives you the royal acorn reserve.", food: 3, inspiration: true}
      failure: {text: "That is just what the enemy would say. The whole court of the tree opens fire on {who}, with cones.", hp: -1d4}
    - label: Swear fealty
      text: The queen in the tree makes {who} Warden of the Ground. From the throne you are shown all that is rightfully hers.
      reveal: 3
      then: {scene: warden-of-the-ground, days: 4}
    - label: See nobody
      text: You remark loudly that there is nobody in this tree. Forty voices make the noise of an owl.

- name: warden-of-the-ground
  where: []
  who: same
  text: The tree queen's chamberlain has reached {who} on stilts, never once touching down. Her Majesty wants a report on the Ground. Is it loyal? How far down does it go?
  choices:
    - label: Send a sample
      food: -1
      text: "{who} sends the tree queen a potato, with the earth on. By return you get her spies, who are squirrels, and miss nothing."
      bonus: surprise advantage days=4
    - label: Report in full
      check: nature 12
      success: {text: "{who} explains worms. The tree queen's chamberlain, shaken, pays a year's salary in nuts, with danger money.", food: 3}
      failure: {text: "{who} lets slip that the queen's tree is actually attached to the Ground. The chamberlain faints, from a height, on to {who}.", hp: -1d6}
    - label: Say it's quiet
      text: The tree queen's chamberlain says that it is always quiet, and that is what she does not like.

- name: robbers-bypassed
  where: []
  text: The road moved thirty years ago, and the robbers' cave did not. Five old men get up, in stages. Their chief tells {who} to stand and something. He had it a moment ago.
  choices:
    - label: Deliver
      food: -1
      text: "{who} begs for mercy, and hands over a loaf. The old robbers are so set up that they show you every ambush in the country."
      bonus: surprise advantage days=3
      then: {scene: robbers-send-a-share, days: 4}
    - label: Rob them
      check: intimidation 12
      success: {text: "The old robbers put up their hands as far as they go. They say that it is lovely to see it done properly, and help {who} pack.", food: 2, water: 2}
      failure: {text: "The old robbers stop {who}, and demonstrate. You stand like so, and you take the waterskin like so. They keep it.", water: -1}
    - label: Walk on briskly
      text: The old robbers give chase. You can still see them at lunch.

- name: robbers-send-a-share
  where: []
  who: same
  text: Since robbing you, the old robbers have got their nerve back, and taken a brewer's dray. Here they are on it. They want {who} to have a share, and do not know how to stop.
  choices:
    - label: Grab the reins
      check: animal-handling 12
      success: {text: "{who} masters the stolen dray, and drives it your way until the old robbers need their nap. They vote {who} a mask.", hours: 3, inspiration: true}
      failure: {text: "{who} has the reins of the stolen dray for two hundred yards, from underneath.", hp: -1d8}
    - label: Catch a barrel
      text: The old robbers roll one off the back as they pass. It is small beer, and safer than most ponds.
      water: 3
    - label: Stand clear
      text: The dray goes over the skyline, with five thin voices singing.

- name: ice-house-vintages
  where: []
  text: A vanished lord laid down winters as others do wine. His ice house is still full, each block in straw and labelled. In the one marked THE BAD YEAR, {who} can see snow falling.
  choices:
    - label: Thaw a mild one
      text: You melt a light, early winter from the ice house, with notes of bonfire. There is a mitten at the bottom.
      water: 2
    - label: Open the bad year
      check: con-save 12
      success: {text: "{who} carries the ice house's worst winter outside. It blows for ten minutes, and leaves drifts, and a brace of frozen geese.", water: 4, food: 1}
      failure: {text: "The ice house's worst winter goes off in {who}'s arms. It had wolves in it, and you keep hearing them.", exhaustion: 1, bonus: surprise disadvantage days=1}
    - label: Shut the door
      text: The last rack in the ice house is labelled for next year. It is a very large block.

- name: petrifying-spring
  where: []
  text: Whatever hangs under this spring turns to stone. There are hats, gloves, a cradle, and a seated man with a notebook, who was timing it. His eyes follow {who}.
  choices:
    - label: Chip him out
      check: medicine 12
      success: {text: "{who} shells the man at the spring like an egg. “Eleven years,” he says, and writes it down. He has had time to memorise the view.", reveal: 3, inspiration: true}
      failure: {text: "{who} frees one arm of the man at the spring. He had not finished the experiment, and it is a very hard arm.", hp: -1d6}
    - label: Fill up anyway
      text: The petrifying spring is perfectly good to drink, and lies a little heavy. {who} sits down with a click.
      water: 3
      bonus: march disadvantage days=1
    - label: Turn his page
      text: The stone man at the spring looks grateful. It is hard to say how you can tell.

- name: bear-keeps-the-inn
  where: []
  text: The landlord left this inn to his dancing bear. She keeps it clean, and does not water the beer. She has not danced since. She puts his fiddle on the table, and looks at {who}.
  choices:
    - label: Play for her
      check: performance 12
      success: {text: "{who} finds the tune worn into the fiddle. The bear dances it through, with one paw out for somebody. Nothing troubles people who smell of her.", inspiration: true, bonus: surprise advantage days=3}
      failure: {text: "The bear takes the fiddle away from {who}, wipes it, and calls time. You leave by the window.", hp: -1d6}
    - label: Order dinner
      text: The bear's inn does salmon, honey, or salmon with honey. She bites your coin, and gives you back both halves.
      food: 2
      water: 1
    - label: Drink up and go
      text: The bear hangs the fiddle back on its nail, and polishes a clean mug.

- name: top-of-a-tower
  where: []
  text: Farmers have been taking stone from the foot of the wizard's tower for years. Only the top room is left, ninety feet up. The wizard has not noticed. A bell rope hangs by {who}.
  choices:
    - label: Climb up quietly
      check: stealth 12
      success: {text: "{who} copies the wizard's charts behind his back, and goes out by the door, making a noise like stairs.", reveal: 4, bonus: nav advantage days=2}
      failure: {text: "The wizard asks why {who} did not use the stairs, and looks. It was only his confidence that kept the room up.", hp: -2d6}
    - label: Ring as the grocer
      text: The wizard lowers last week's basket, untouched, and a barrel that he has accidentally turned into water. He says that the house is draughty.
      food: 1
      water: 2
    - label: Don't tell him
      text: You walk under the wizard's room, through where his kitchen is. He calls down for somebody to shut a door.

- name: beavers-mill
  where: []
  text: When the miller left, beavers took on the mill. They have rebuilt it twice, and added a wing. They have no idea what it is for. The foreman shows {who} the wheel, going round.
  choices:
    - label: Show them flour
      check: nature 12
      success: {text: "{who} pours wild grain into the beavers' mill. They are appalled at the mess, and ask you to take it all away.", food: 3, water: 1}
      failure: {text: "{who} puts the beavers' mill in gear. It is made of sticks, and a good deal of it goes downstream, with your biscuit.", food: -1}
    - label: Praise the dam
      text: The mill's foreman pretends not to care. He takes {who} to see the plans, in mud, of every stream that they mean to improve.
      reveal: 3
    - label: Nod and move on
      text: Behind you the beavers stand in a row, watching the wheel. One of them shakes his head, and fetches another stick.

- name: tomb-of-the-horse
  where: []
  text: A marble horse stands on a tomb as big as a barn, carved with her victories. Her general is round the back, under a brick. {who} notices that the trough is kept full.
  choices:
    - label: Use the trough
      text: The war horse's trough fills as quickly as you bail it. Something blows warmly down {who}'s neck, and waits its turn.
      water: 3
    - label: Offer an apple
      food: -1
      text: The apple goes from {who}'s palm, and then the rest of the bag. Hoofprints set off ahead of you. She always did choose the route.
      bonus: nav advantage days=4
    - label: Read the brick
      text: Behind the horse's tomb, the general's brick says ALSO PRESENT.

- name: milestone-yard
  where: []
  text: A mason cut every milestone for a road that was cancelled. They stand in his yard in order, a pace apart. Walking down the row, {who} gets a blister, and is rained on twice.
  choices:
    - label: Run the row
      check: con-save 13
      success: {text: "{who} leads you down the row of milestones at a trot. It takes a minute, and when you climb the yard wall it is miles behind you.", hours: 4}
      failure: {text: "{who} does sixty milestones in one minute, and feels every one. You all have a long drink, in the same yard.", exhaustion: 1, water: -1}
    - label: Read them all
      text: Each milestone says what is near it, and how far. {who} gets the whole country by heart, and a little sunburnt at the fortieth.
      reveal: 3
    - label: Go round the yard
      text: The last milestone is the mason's own. It says 0.

- name: jealous-lens
  where: []
  text: In a dark hut, a lens throws the whole countryside on to a table, alive. A jealous husband built it. The handle is worn towards one cottage. {who} can see its washing.
  choices:
    - label: Force the handle
      check: athletics 12
      success: {text: "{who} wrenches the lens off the cottage for the first time in fifty years. There was a whole world just to the left.", reveal: 4, inspiration: true}
      failure: {text: "The lens swings round to the sun, and {who} is looking. Everything has a green spot on it today.", bonus: nav disadvantage days=1}
    - label: Read his notes
      text: The jealous husband logged every walk that his wife took. She was going to a spring, to be by herself. It is a good spring.
      water: 3
    - label: Cap the lens
      text: Just before the table goes dark, an old woman at the cottage looks straight up, and nods.
