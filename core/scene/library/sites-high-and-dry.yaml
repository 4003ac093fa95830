# The sites of a made map, in mountains, snow and desert.

- name: tunnels-that-missed
  where: []
  text: Two gangs tunnelled from opposite sides, and missed. Neither would admit it, so there are two tunnels, a yard apart. One drips. At the other, {who} feels a warm draught, which stops, and starts again.
  choices:
    - label: The wet tunnel
      text: The wet tunnel gives out in a cold pool. All along one wall the gang has carved THEY ARE THE ONES WHO ARE WRONG.
      water: 3
    - label: The warm tunnel
      by: everyone
      check: stealth 11
      success: {text: "You edge through the warm tunnel, along something with scales that fits it nicely, and come out half a day ahead.", hours: 4}
      failure: {text: "Something in the warm tunnel turns over in its sleep. You come out of the end that you went in by, smoking.", hp: -1d6, everyone: true}
    - label: Go over the top
      text: Between the two tunnels stands a monument to the meeting. It was ordered in advance.

- name: border-of-nothing
  where: []
  text: Both countries have ceased to exist, but the border is still manned. The two guards married long ago, and keep the pole down the middle of the kitchen. They ask {who} for papers.
  choices:
    - label: Apply for some
      text: The border guards stamp {who} out of one lost country and into the other. The passport has a fine chart of both.
      reveal: 3
      then: {scene: last-subject, days: 4}
    - label: Smuggle something
      check: sleight-of-hand 11
      success: {text: "{who} gets a note across the kitchen border, from him to her. It would have been treason to say it. She sends you off laden.", food: 2, water: 2}
      failure: {text: "The border guards find {who}'s cheese. It is the first seizure in thirty years, and they have it with pickle.", food: -1}
    - label: Go round the pole
      text: The border is twelve feet long. Both guards watch you walk round it, and each blames the other's government.

- name: last-subject
  where: []
  who: same
  text: An old exile has heard that {who} holds a passport of the lost country. She thought herself the only one left. She has brought the national dish, and would like to sing the anthem.
  choices:
    - label: Sing along
      check: history 12
      success: {text: "{who} knows the lost country's second verse, the one about the plums. The old exile had been trying to remember it for forty years.", inspiration: true, bonus: scene advantage days=3}
      failure: {text: "{who} sings the anthem of the other side of the kitchen. The old exile fought in that war, and has kept her hand in.", hp: -1d6}
    - label: Eat the dish
      text: The lost country's national dish goes some way to explain things. It keeps for ever, and the old exile has brought a crock.
      food: 2
    - label: Own up
      text: The old exile says that she knew by the accent. She asks if she might just hold the passport.

- name: early-echo
  where: []
  text: The echo in this gorge comes first. People have cut seats, to sit and hear what they are about to say. As {who} steps up, the far wall screams, and then says, “Oh, I see.”
  choices:
    - label: Shout for tomorrow
      check: arcana 13
      success: {text: "{who} finds the spot where the echo is days early. It is mostly “Look out!” and “Not that way”, and you take notes.", bonus: surprise advantage days=4, reveal: 2}
      failure: {text: "{who} leans out to hear the early echo better, screams, lands on a ledge, and sees.", hp: -1d8}
    - label: Just listen
      text: “There's a spring behind this rock,” says the early echo, in {who}'s voice. There is, and {who} is obliged to say so.
      water: 3
    - label: Refuse to scream
      text: You leave the early echo in silence. Half a mile on, {who} stubs a toe, and settles up.

- name: bath-with-precedence
  where: []
  text: Everything for miles shares this hot spring, under truce. Wolves soak beside hares. The places go by seniority, and an ancient goat, at the hot end, is looking at {who}'s boots.
  choices:
    - label: Get in
      check: animal-handling 12
      success: {text: "{who} takes the right place in the hot spring, below the marmots. Afterwards you all smell of the truce, and walk like children.", bonus: march advantage days=3, inspiration: true}
      failure: {text: "{who} sits on something senior in the hot spring. The truce extends exactly to the edge.", hp: -1d8}
    - label: Fill up upstream
      text: You fill the skins above the bathers. The hot spring tastes of eggs, which is better than below, where it tastes of wolf.
      water: 3
    - label: Avert your eyes
      text: A hare gets out of the hot spring. A wolf counts to a hundred, and gets out too.

- name: cloud-pound
  where: []
  text: Stray clouds are netted here, and penned until claimed. Nobody ever has. The keeper milks them twice a day. In the end stall, a small black one growls at {who}.
  choices:
    - label: Help with milking
      text: "{who} has cold hands, which clouds like. The pound's keeper lets you have the morning's yield, with a little hail on top."
      water: 2
    - label: Claim the black
      check: animal-handling 12
      success: {text: "{who} lets the black cloud sniff a hand, and only gets a small shock. It leaves the pound at heel, and wets everything.", water: 3, then: {scene: cloud-slips-its-lead, days: 3}}
      failure: {text: "The pound's black cloud has been teased by somebody in a hat like {who}'s. It only strikes the once.", hp: -1d10}
    - label: Not ours
      text: All the clouds in the pound press against the bars as you go, and it comes on to drizzle.

- name: cloud-slips-its-lead
  where: []
  who: same
  text: A wild storm is passing along the horizon, and the black cloud from the pound has heard it. It strains at the string, rumbling, and looks back at {who}.
  choices:
    - label: Let it go
      text: "{who} unties the black cloud. That night the storm lights up the whole country for you, hill by hill. One flash is smaller than the rest."
      reveal: 3
      inspiration: true
    - label: One last milking
      text: The black cloud stands for {who}, trembling, until it is white and quite small. It goes off after the storm like a dropped handkerchief.
      water: 4
    - label: Look away
      text: When {who} looks round, the string is lying on the ground, and there is a short rainbow.

- name: rocs-nest
  where: []
  text: The nest is woven from masts, roofs and a length of road. Its owner is out. Near the rim, {who} can make out a water cart, with the carter still on the box, waiting.
  choices:
    - label: Unpick the cart
      check: investigation 11
      success: {text: "{who} finds the one rafter in the great nest that is holding nothing up. The carter rolls out, and asks you to sign for the load.", water: 4}
      failure: {text: "{who} pulls the wrong rafter from the great nest, and receives most of a dairy.", hp: -1d8}
    - label: Climb the egg
      text: From the top of the egg {who} sees three days in every direction. It knocks. From now on you all keep watching the sky.
      reveal: 4
      bonus: surprise disadvantage days=1
    - label: Keep under cover
      text: The carter in the great nest calls down that it is all right. He is paid by the day.

- name: depot-for-the-others
  where: []
  text: A lost expedition left these stores for its other half, and starved. The other half found them, added their own, and did the same. {who} reads both notes. Each says, “We have plenty.”
  choices:
    - label: Eat, at last
      text: You load up from the lost expedition's depot. Somewhere behind {who}, twenty people let out a breath, and are too polite to say “At last.”
      food: 2
      water: 2
    - label: Add to it
      food: -1
      text: "{who} leaves a day's food at the depot, and writes that you have plenty. Both expeditions' charts are in the lid."
      reveal: 4
      then: {scene: expedition-insists, days: 3}
    - label: Close the lid
      text: You put the stones back on the depot. There may be others.

- name: expedition-insists
  where: []
  who: same
  text: Both halves of the lost expedition have found {who}, and so at last each other. They are rather transparent. They have dragged the depot all this way, and say that you must have it.
  choices:
    - label: Accept
      text: "{who} says “Thank you, we were hungry.” The lost expedition had not known that one could. They fade, looking thoughtful."
      food: 3
      water: 1
    - label: Make them eat
      check: persuasion 12
      success: {text: "{who} gets the lost expedition to sit down and begin, all on the count of three. They break trail for you afterwards, full.", inspiration: true, bonus: nav advantage days=3}
      failure: {text: "The lost expedition could not possibly. Nor could {who}. Somehow you end by giving them lunch.", food: -1}
    - label: Say you've plenty
      text: The lost expedition nods. It is what they would have said.

- name: mammoth-mine
  where: []
  text: One family has been mining this frozen mammoth for six generations, from behind. The front is untouched, and has a noble expression. They ask {who} not to say anything where it can hear.
  choices:
    - label: Work a shift
      text: "{who} is given a pick and a candle, and shown a rich seam of rump. The mammoth miners pay in kind."
      food: 3
    - label: Talk to the front
      check: deception 12
      success: {text: "{who} tells the mammoth that it is looking well. It is expecting to move on shortly, and goes over the old herd road in detail.", reveal: 3, bonus: nav advantage days=2}
      failure: {text: "{who} glances towards the back. The mammoth asks what everyone keeps looking at, and the family runs you off with picks.", hp: -1d6}
    - label: Nod to it
      text: The mammoth gazes past you. It has been feeling much lighter lately.

- name: farthest-cairns
  where: []
  text: A cairn marks the farthest that anyone has ever come. So does the next, four feet on. There are thirty-one, each with a flag and a tin. Beyond the last, {who} sees untrodden ground.
  choices:
    - label: Take one more step
      text: "{who} goes where nobody has ever been, and builds a cairn. The view is much the same, but it is {who}'s."
      inspiration: true
      then: {scene: rival-explorer, days: 4}
    - label: Open the tins
      text: Every cairn's tin holds a last message and a bottle for toasting. The messages are all about the previous man.
      water: 2
      food: 1
    - label: Stop just short
      text: As you leave the cairns, a woman goes by the other way with a basket. She lives over there.

- name: rival-explorer
  where: []
  who: same
  text: An explorer with nine toes has tracked down {who}, who beat her farthest cairn by a yard. It took her eleven years. She has brought her charts, her stores and a tape measure.
  choices:
    - label: Defend the record
      check: intimidation 12
      success: {text: "{who} mentions having thought of going back to do another foot. The explorer breaks, and hands over her charts. She will keep bees.", reveal: 4, inspiration: true}
      failure: {text: "The explorer establishes that {who} was leaning. She takes a waterskin, in costs.", water: -1}
    - label: Sell her the yard
      text: "{who} signs a paper admitting to a small step. The explorer pays in pemmican, and names a small swamp after you."
      food: 2
    - label: No comment
      text: The explorer sets off for the cairns again, with a very long-legged friend.

- name: ice-palace
  where: []
  text: An empress had this palace made of ice, for one night's joke. It has never thawed. There are ice beds, ice books, and an ice fire, at which an ice cat looks up at {who}.
  choices:
    - label: Melt the furniture
      text: You boil down six of the ice palace's chairs and a harpsichord. The ice cat watches the pot, and {who} moves it further off.
      water: 3
    - label: Read the atlas
      check: sleight-of-hand 12
      success: {text: "{who} turns the pages of the ice atlas without breathing. The carver put in everything, knowing that nobody would look.", reveal: 4, inspiration: true}
      failure: {text: "{who} licks a finger to turn a page of the ice atlas, and has to bring the page along.", hp: -1d4}
    - label: Touch nothing
      text: The ice cat follows you to the palace door, asks to be let out, and does not go.

- name: sky-laundry
  where: []
  text: This is where the lights in the winter sky are washed and hung out. Miles of green lie in a steaming tub. The laundress, who has a bad shoulder, nods {who} towards the other end.
  choices:
    - label: Help peg it up
      check: acrobatics 12
      success: {text: "{who} goes up the ladder with one corner of the sky's lights. It is a very long ladder. A rag of green comes away, and points north.", reveal: 4, bonus: nav advantage days=2}
      failure: {text: "The wind gets into the sky's lights while {who} is holding them. People for many miles see a small figure, and make a wish.", hp: -1d8}
    - label: Turn the mangle
      text: You wring out the sky's lights, and may keep the rinse. It is good water, and {who} can be read by for a night or two.
      water: 3
    - label: Mind the wet
      text: That night the lights are out as usual. You can see where the peg was.

- name: trolls-at-dinner
  where: []
  text: Three trolls were caught by the dawn, arguing over a pot. They get one more word in at each eclipse. The pot is full of rain. {who} can see a key in one stone fist.
  choices:
    - label: Dip from the pot
      text: The trolls' pot has had three hundred years of rinsing. {who} finds a buckle at the bottom, and does not mention it.
      water: 3
    - label: Work the key free
      check: sleight-of-hand 13
      success: {text: "{who} gets the key from the stone troll, and finds the larder. You take the cheeses and the casks, and nothing with a boot on.", food: 3, water: 2}
      failure: {text: "A cloud crosses the sun. “MUTTON,” says the troll, and the fist closes on {who}'s fingers until it has passed.", hp: -1d8}
    - label: Leave them to it
      text: Scholars have scratched the stone trolls' argument on a slab. So far it is “No, YOU said.”

- name: sphinx-needs-a-riddle
  where: []
  text: Everyone knows the sphinx's riddle now. Children shout the answer from carts. She lies across her well, very thin, and asks {who} not to say it until she has at least finished.
  choices:
    - label: Act stumped
      text: "{who} thinks for ages, and guesses “a table”, before getting it. The sphinx knows what you did. She moves off the well."
      water: 3
    - label: Give her a new one
      check: int 12
      success: {text: "{who} asks the sphinx what has a bed and never sleeps. She goes rigid with pleasure, and tells you every road, to get rid of you.", reveal: 4, then: {scene: sphinx-has-it, days: 4}}
      failure: {text: "{who}'s riddle is the one about the chicken. The sphinx is entitled to one bite.", hp: -1d8}
    - label: Say “A man”
      text: “Yes,” says the sphinx, and puts her chin back on her paws.

- name: sphinx-has-it
  where: []
  who: same
  text: The sphinx lands on {who}'s blanket, red-eyed. She has been at that riddle for four days. What has a bed and never sleeps? She has it now. It is her.
  choices:
    - label: Say she's right
      text: The sphinx says that it was easy, really, and drops off where she lies. Later she catches up, and sits outside the camp like a gatepost.
      bonus: surprise advantage days=3
    - label: Say “A river”
      check: persuasion 11
      success: {text: "The sphinx groans, and admits to {who} that it is fair. She pays the forfeit, which is to show you one.", water: 4}
      failure: {text: "The sphinx says that it does not have a bed in that sense, and argues the point on top of {who}.", hp: -1d8}
    - label: Forget the answer
      text: The sphinx stares at {who} for a long time. It is the best riddle that she has ever heard.

- name: buried-library
  where: []
  text: Only the dome of the library is above ground. Inside, a very dry librarian is still moving the books up, a shelf ahead of the silt. She tells {who} that Geography goes under next.
  choices:
    - label: Borrow an atlas
      text: The buried library's atlas has the coasts wrong and the hills right. The librarian stamps it, and tells {who} four days.
      reveal: 3
      then: {scene: atlas-overdue, days: 5}
    - label: Dig for Plumbing
      check: investigation 12
      success: {text: "{who} sinks a shaft through the buried library's Poetry, and strikes the readers' fountain. It is still running, in a whisper.", water: 4}
      failure: {text: "{who} tunnels into the buried library's Sermons, the driest place on earth.", water: -1}
    - label: Just browsing
      text: A mile from the buried library, somebody coughs, and the ground says “Sh.”

- name: atlas-overdue
  where: []
  who: same
  text: The buried library's atlas was due yesterday. The librarian has come up out of the ground beside {who}, with her hand out. She has already seen the corner that was turned down.
  choices:
    - label: Pay the fine
      water: -1
      text: The fine is a drink, her first in some centuries. The librarian fills out remarkably, and recites {who} the second volume.
      reveal: 4
    - label: Show your notes
      check: nature 13
      success: {text: "{who} has corrected the atlas in the margins. The librarian is torn, then catalogues {who} as an author. Authors get lunch.", inspiration: true, food: 2}
      failure: {text: "{who} has written in the atlas. In ink. The librarian's look stays with you all for days.", bonus: scene disadvantage days=2}
    - label: Hand it back
      text: The librarian shakes a crumb out of the atlas, returns it to {who}, and sinks.

- name: only-tree
  where: []
  text: It is the only tree for days, and has been hit by two carts. Every traveller gives it a cup of water. The cups hang on it in thousands. {who} can hear its roots, drinking.
  choices:
    - label: Give it a drink
      water: -1
      text: "{who} waters the only tree, and hangs up a cup. Inside each of the others, somebody has scratched the way that they came."
      reveal: 4
      inspiration: true
    - label: Follow the roots
      check: nature 11
      success: {text: "{who} digs beside the only tree. It has been standing on a lake all along, and simply likes the attention.", water: 4}
      failure: {text: "{who} digs beside the only tree, and brings down four thousand cups. They can hear it in the next country.", bonus: surprise disadvantage days=1}
    - label: Steer well clear
      text: You give the only tree a wide berth, and even so {who} very nearly walks into it.

- name: fallen-star
  where: []
  text: A star lies at the bottom of its crater, the size of a loaf, in a pool of its own dew. It is just getting its breath. It asks how well {who} throws.
  choices:
    - label: Throw it back
      check: athletics 13
      success: {text: "{who} throws the fallen star, and it catches. It is lower than the others, and keeps shifting to show you the way.", bonus: nav advantage days=5}
      failure: {text: "The fallen star goes up forty feet, crying “Goodbye! Goodbye!” {who} is still underneath.", hp: -1d8}
    - label: Sit with it
      text: You fill the skins while the star talks. It was the tip of a tail. It asks {who} whether people have said anything.
      water: 3
    - label: Wish on it
      text: The fallen star says that it is a bit late for that.
