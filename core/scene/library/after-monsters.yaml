- name: held-off-with-a-spoon
  after: monsters
  text: "{who} reached for a weapon, drew a wooden spoon, and pointed that. {monsters} stopped dead. That was hours ago, and nobody has moved, and the arm is starting to go."
  choices:
    - label: Raise the spoon
      check: intimidation 13
      success: {text: "{who} took one step and made a stirring motion. {monsters} fled. The spoon now travels at the front, and is spoken to with respect.", inspiration: true, bonus: scene +2 days=2}
      failure: {text: "The bowl fell off {who}'s spoon. Everyone watched it roll to a stop, and then {monsters} chased you a long way off course.", hours: -2}
    - label: Put jam on it
      text: "{who} loaded the spoon and held it out again. Eleven helpings later, {monsters} wandered off, sticky. After that, nothing else seems very difficult."
      food: -1
      bonus: scene advantage days=3
    - label: Back away
      text: You wedged the spoon in a crack, still pointing at {monsters}, and tiptoed off. It may be holding yet.

- name: the-stuffed-decoy
  after: monsters
  text: "{monsters} took a particular interest in {who}, and never quite went away. You have a spare shirt, some stuffing, and a turnip with something of the same profile."
  choices:
    - label: Build a double
      check: deception 12
      success: {text: "{monsters} carried off the turnip-headed {who} with every sign of satisfaction. You went the direct way, trying not to discuss the likeness.", hours: 2, then: {scene: the-decoy-returns, days: 3}}
      failure: {text: "The turnip-headed {who} did not fool {monsters}. It did fool the party, who carried it two miles and had to go back.", hours: -2, then: {scene: the-decoy-returns, days: 3}}
    - label: Stuff it with ham
      text: "{monsters} found the ham-filled {who} everything that could be hoped for, and lay about afterwards. You strolled by, and cut off a corner."
      food: -2
      hours: 2
    - label: Eat the turnip
      text: You kept {who} in the middle until {monsters} lost heart. The turnip was served face down.

- name: the-decoy-returns
  where: []
  who: same
  text: The turnip-headed double that you built of {who} has caught up, on foot, missing an arm. It sits down in {who}'s place and holds its sleeve out to the fire.
  choices:
    - label: Sew it an arm
      text: The turnip double flexes its new arm, and takes up a post outside the camp, being {who} at anything that approaches. It has had practice.
      hours: -1
      bonus: surprise advantage days=3
    - label: Ask what it wants
      check: insight 13
      success: {text: "The turnip double wants a name of its own. {who} gives it one. It draws you everywhere that it was dragged, and goes off to live.", reveal: 3, inspiration: true}
      failure: {text: "{who} asks what the turnip double wants. It points at {who}'s boots, then hands, then face. You sit up all night watching it.", bonus: march disadvantage days=2}
    - label: Leave quietly
      text: You leave the turnip double tending the fire. From a distance it looks exactly like {who}, abandoned.

- name: sitting-on-the-hamper
  after: monsters
  text: "{monsters} gave up on you, and settled down squarely on a stranger's dropped hamper. One strap sticks out. {who} can see the corner of a pie, bearing up well."
  choices:
    - label: Ease it out
      check: sleight-of-hand 13
      success: {text: "{who} drew the hamper from under {monsters} an inch at a time, feeding in a bedroll. The pie is very wide now, and excellent.", food: 3}
      failure: {text: "{who} had one arm under {monsters} when the weight shifted. It was a long wait, and intimate, and the pie did not survive it.", hours: -2}
    - label: Wait for the pie
      text: "{monsters} moved off in the end. The hamper held a flat pie, a flat cheese, and a note saying \"Come straight home.\""
      hours: -3
      food: 2
    - label: Let it go
      text: You left the hamper under {monsters}. Nobody has mentioned the pie, several times.

- name: in-the-monsters-wake
  after: monsters
  text: "{monsters} lost you and set off, as it happens, your way. {who} notices that everything else clears out of the path, and that one family of rats left its dinner."
  choices:
    - label: Tuck in behind
      check: stealth 12
      by: everyone
      success: {text: "You walked all day twenty paces behind {monsters}, stopping at every stop. It is the best escort that you have ever had.", hours: 3}
      failure: {text: "{monsters} stopped. The party, one after another, did not. The running that followed was mostly sideways.", hours: -2}
    - label: Glean the wake
      text: You hung well back from {monsters}, and gathered what everything else had dropped in its hurry. Some of it had hardly been started.
      hours: -2
      food: 2
    - label: Allow a mile
      text: You let {monsters} get well ahead. All round you, small things came out again and pretended that they had not been hiding.

- name: chased-for-a-living
  after: monsters
  text: With {monsters} still about, a grandmother with enormous calves hands {who} a card. GETS CHASED, it says. ANY DISTANCE. FIFTY YEARS, NEVER YET CAUGHT. She is already stretching.
  choices:
    - label: Hire her
      text: The grandmother pocketed your bacon, gave a professional scream, and drew {monsters} off at an easy trot, knitting. The straight way lay open.
      food: -1
      hours: 2
      then: {scene: the-runner-laps-you, days: 4}
    - label: Run as her pupil
      check: athletics 13
      success: {text: "{who} and the grandmother led {monsters} round half the district. \"Knees,\" she said at parting, and it has made all the difference.", reveal: 3, bonus: march advantage days=3}
      failure: {text: "{who} led {monsters} for nearly a mile, and did the next three over the grandmother's shoulder. She charged for freight.", food: -1, then: {scene: the-runner-laps-you, days: 4}}
    - label: Keep the card
      text: You crept round {monsters} unassisted. The grandmother watched with folded arms, and gave it four out of ten.

- name: the-runner-laps-you
  where: []
  who: same
  text: The grandmother who gets chased for a living jogs into camp, grey in the face. She lost your monsters days ago. "Wolves now," she tells {who}. "I think I'd like to sit down."
  choices:
    - label: Face the wolves
      check: intimidation 12
      by: best
      success: {text: "{roller} roars, and the wolves sit down, looking grateful. The old runner retires on the spot, and leaves you fifty years of short cuts.", hours: 3, bonus: nav advantage days=2}
      failure: {text: "{roller} roars. The wolves, who have had four days of that old woman, are delighted to meet something that stands still.", encounter: 1d4+1 wolves}
    - label: Carry her
      text: You run with the grandmother in a blanket, shedding bacon for the wolves. She has never seen the scenery before, and asks what things are.
      food: -2
      hours: 2
    - label: Hand her a drink
      text: The old runner drinks without stopping, and finds a second wind. Some time later several wolves go by, walking.

- name: playing-dead-properly
  after: monsters
  text: You played dead, and {monsters} paused to make sure. It has been some time. {who} fell in a dramatic attitude, with one leg up, and a beetle has started climbing it.
  choices:
    - label: Die some more
      check: performance 13
      success: {text: "{who} added twitching, foam, and a strong hint that it was catching. {monsters} left at speed, by a gap that you would never have found.", hours: 2, inspiration: true}
      failure: {text: "{who} overdid the death, and {monsters} dragged the body off for later. You followed, lying down whenever necessary.", hours: -3}
    - label: Nap through it
      text: You lay dead for {monsters} until it turned into the best sleep of the journey. The beetle reached the top, and came down again.
      hours: -1
      bonus: march advantage days=3
    - label: Inch away
      text: Whenever {monsters} turned aside, the corpses were a little further off. After fifty yards they got up and ran.

- name: the-informer-bat
  after: monsters
  text: Three times you hid from {monsters}, and three times a fat little bat hung over {who} and squeaked. It lives on the leftovers. It is wearing somebody's wedding ring as a collar.
  choices:
    - label: Turn the bat
      check: animal-handling 12
      success: {text: "{who} found the place behind the bat's ears. It led {monsters} to an empty hole, and now informs for you.", bonus: surprise advantage days=4}
      failure: {text: "The bat accepted {who}'s bacon, and then {who}'s cheese, and then fetched {monsters}. You left in a hurry.", food: -1}
    - label: Outbid the enemy
      text: Paid in advance, the bat sold out {monsters} at once, and now flies ahead at every turning. It still looks at your fingers.
      food: -1
      bonus: nav advantage days=3
    - label: Bag it in a sock
      text: With the bat in a sock, {monsters} went straight past. You let it go a mile on, and it took a good look at each of you.

- name: scholar-in-a-boulder
  after: monsters
  text: A boulder coughs, and proves to be canvas. The scholar inside has studied {monsters} for years, and never saw anything like today. Could {who} do it again, a little to the left?
  choices:
    - label: Do it again
      check: acrobatics 13
      success: {text: "{who} dodged {monsters} a second time, in profile. The scholar wept, and paid with all her potted meat. You are to be Figure Nine.", food: 3}
      failure: {text: "{who} met {monsters} again, and arrived back through the side of the scholar's hide. You all held very still, as a boulder, for hours.", hours: -2, hp: -1d6}
    - label: Read her notes
      text: The scholar has charted everywhere that {monsters} ever went, and you learn the signs. Her entry for the party reads "Prey (poor)."
      hours: -2
      reveal: 3
      bonus: surprise advantage days=2
    - label: Decline
      text: The canvas boulder sighs, rises on two thin legs, and tiptoes off after {monsters}.

- name: the-line-of-thimbles
  after: monsters
  text: "{monsters} chased you as far as a row of thimbles, set out on the ground, and would come no further. {who} sees that the row curves. You are on the inside."
  choices:
    - label: Cross the middle
      check: religion 13
      success: {text: "{who} knew the rite: pockets out, admire nothing. You crossed the thimble ring in nine steps, and left {monsters} miles behind.", hours: 4}
      failure: {text: "Nobody remembers the middle of the thimble ring. You came out late, on the far side from {monsters}, with your sleeves sewn neatly to each other's.", hours: -3}
    - label: Fill the thimbles
      text: You put a little supper in each of six hundred thimbles. That night {monsters} kept away, and now every camp has a ring round it by morning.
      food: -1
      bonus: surprise advantage days=3
    - label: Keep to the rim
      text: You edged round just inside the thimbles until {monsters} gave up. Behind you, something set straight the one that {who} had nudged.

- name: hiding-in-the-larder
  after: monsters
  text: The hole where you hid from {monsters} is a larder. Everything in it is laid out by size. Between a goat and a barrel is a swept space, exactly as long as {who}.
  choices:
    - label: Pick what's sound
      check: survival 12
      success: {text: "{who} sniffed along the larder, took the best, and closed up the gaps. {monsters} came home to a perfect row, and a feeling.", food: 3}
      failure: {text: "{who} chose from the wrong end of the larder. Getting away from {monsters} was easy. Getting away from supper took all morning.", hours: -2}
    - label: Fill the space
      text: You laid out provisions in the shape of {who}. {monsters} came home, found the collection complete, and let you walk out by the short way.
      food: -2
      hours: 3
    - label: Touch nothing
      text: You crept out of the larder before {monsters} came home. {who} has been stooping a little since, to be a different length.

- name: the-glove-returned
  after: monsters
  text: "{who} dropped a glove while getting away. {monsters} followed you for six miles, left it on a flat stone, only slightly damp, and withdrew a little way to wait."
  choices:
    - label: Guess what's owed
      check: insight 12
      success: {text: "{who} put the glove on, and waved. That was all. Nobody had ever waved at {monsters} before, and you were seen safely along for miles.", hours: 1, inspiration: true}
      failure: {text: "{who} threw the glove back, and {monsters} fetched it again. It is apparently rude to stop before thirty.", hours: -2}
    - label: Leave a reward
      text: You swapped the glove for supper. {monsters} then brought a boot, a signpost, and a dead surveyor's satchel, with the survey in it.
      food: -1
      reveal: 4
    - label: Do without it
      text: You left the glove on its stone. When you last looked back, {monsters} had nudged it a little closer.

- name: three-ghosts-advise
  after: monsters
  text: Three ghosts join {who} in hiding. Each once met {monsters} on this very spot. One swears by running, one by standing firm. The third says that his plan very nearly worked.
  choices:
    - label: Try the third plan
      check: stealth 13
      success: {text: "{who} led you past {monsters} by the third ghost's plan, leaving out the taunting. \"I knew it,\" he said, and went up like a lark.", hours: 2, inspiration: true}
      failure: {text: "{who} found the flaw in the third ghost's plan, and so did {monsters}. As you ran, the ghosts were moving up to make room.", hours: -2, hp: -1d6}
    - label: Bury all three
      text: Once {monsters} had gone you buried the three ghosts, sorting the bones by argument. They left you their unopened rations, and everything that they had learned too late.
      hours: -2
      food: 1
      bonus: scene advantage days=2
    - label: Just keep still
      text: "You did nothing at all, and {monsters} went away. \"Oh, that's clever,\" said one of the ghosts, bitterly."

- name: the-man-in-the-churn
  after: monsters
  text: Crouching out of sight of {monsters}, {who} is addressed by a butter churn. The man inside has been hiding since the day before his wedding. He asks if it is still Thursday.
  choices:
    - label: Roll him past
      check: athletics 12
      success: {text: "{who} bowled the churn past {monsters}, and you ran behind. The bridegroom came out dizzy and free, along with a surprising amount of butter.", food: 2, hours: 1}
      failure: {text: "The churn got away from {who}, and rolled up against {monsters}. You spent hours getting it back. The bridegroom asks that you stop helping.", hours: -2}
    - label: Talk him out
      text: "{monsters} left long before the bridegroom did. It turned out that he had got into the churn first. {who} listened, and he has gone to marry her."
      hours: -1
      inspiration: true
    - label: Say it's Thursday
      text: "\"Plenty of time, then,\" said the man in the churn. You slipped past {monsters}, and left him to it."

- name: the-small-cairn
  after: monsters
  text: "{monsters} had you cornered, then broke off at some private signal and went to wait beside a knee-high cairn. The ground there is worn hollow. {who} sees that the top stones have fallen."
  choices:
    - label: Mend the cairn
      text: "{who} rebuilt the little cairn, an arm's length from {monsters}. There was a dog's collar under the top stone. Nobody stopped you leaving."
      hours: -1
      inspiration: true
    - label: Use the moment
      check: stealth 11
      by: everyone
      success: {text: "While {monsters} kept vigil at the little cairn, you went straight through the unguarded lair and out at the back. There were two beds.", hours: 2}
      failure: {text: "Creeping past, somebody kicked a stone off the little cairn. You will not forget the noise that {monsters} made, or sleep well for it.", bonus: march disadvantage days=2}
    - label: Bare your heads
      text: You stood a moment by the little cairn, and went your way. {monsters} stayed.

- name: over-the-left-shoulder
  after: monsters
  text: "{monsters} came straight at you, got within a yard of {who}, and fled. You were not doing anything. On reflection, the trouble seemed to be just above {who}'s left shoulder."
  choices:
    - label: Look in a mirror
      check: arcana 13
      success: {text: "{who} angled a mirror, and saw what had frightened {monsters}. It is very tall. It seems to have been a friend of the family.", inspiration: true, bonus: surprise advantage days=2}
      failure: {text: "{who} looked for what had frightened {monsters}. Two fingers came down and gently turned the mirror over. Nobody cares to look round now.", bonus: surprise disadvantage days=2}
    - label: Lay it a place
      text: You set out supper for whatever frightened {monsters}, and looked away. The plate came back washed. Now, whenever anyone tires, something takes the weight of the pack.
      food: -1
      bonus: march advantage days=4
    - label: Don't ask
      text: You saw no more of {monsters}. Without discussing it, everyone has taken to walking on {who}'s right.

- name: twice-round-the-rock
  after: monsters
  text: You have been creeping round a great rock, keeping it between you and {monsters}. Going by the trail, says {who}, this is the fifth lap, and it is no longer clear who is following whom.
  choices:
    - label: Step off the trail
      check: survival 12
      success: {text: "{who} brushed out your tracks and led you up the rock. You had a fine view of the land, and of {monsters} going round.", reveal: 4, hours: 1}
      failure: {text: "{who} cunningly doubled back round the rock. So did {monsters}. Everybody left in the wrong direction.", hours: -2}
    - label: Start gaining
      text: You threw out baggage and speeded up. Hearing something closing from behind, {monsters} bolted. It took you miles to slow down.
      food: -1
      hours: 2
    - label: One more lap
      text: On the sixth lap of the rock there was no sign of {monsters}. You did a seventh, to be sure.
