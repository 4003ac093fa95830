- name: sin-eaters-spread
  where: [forest, hills, swamp]
  text: A dead man's sins must be eaten off his coffin by a stranger. Usually it is a crust. The widow shows {who} two hams, nine pies and a trifle. “He got about,” she says.
  choices:
    - label: Take the lot
      hours: -1
      text: You pack the dead man's sins, which are delicious. {who} has the trifle. The widow watches every spoonful, and says “So that was true.”
      food: 3
      then: {scene: sins-repeat, days: 3}
    - label: Audit the sins
      check: religion 12
      success: {text: "{who} goes through the dead man's sins, and most were only bad manners. It comes down to one pickle. The hearse gives you a lift.", hours: 2}
      failure: {text: "{who} goes through the dead man's sins, and finds some more. Everyone has to wait while the widow bakes.", hours: -2}
    - label: Say you've eaten
      text: The widow puts a cloth over her husband's sins. A dog is edging towards the adultery.

- name: sins-repeat
  where: []
  who: same
  text: The dead man's trifle is repeating on {who}, who now remembers, fondly, robbing a blind carrier, and just where the goods were hidden. It is near here. So is the carrier.
  choices:
    - label: Give it all back
      hours: -1
      text: "{who} apologises to the blind carrier for a dead man's robbery, and returns his crates. He feels the face, says “You've changed,” and forgives it."
      inspiration: true
    - label: Finish the job
      check: stealth 12
      success: {text: "{who} carries a dead man's loot past the blind carrier, on a dead man's tiptoes. It is potted beef. It was disturbingly pleasant.", food: 3}
      failure: {text: "The blind carrier knows that tiptoe anywhere, whoever has eaten it. He has been practising with the stick for years.", hours: -1, hp: -1d6}
    - label: Chew some mint
      text: The dead man's robbery fades by degrees. {who} is left with a few bars of a filthy song.

- name: woman-in-the-moss
  where: [forest, hills, swamp]
  text: The mossy stump that {who} has sat on asks whether it is Thursday yet. She was told to wait here, and only shut her eyes. A wren is raising five in her basket.
  choices:
    - label: Get her up
      check: medicine 13
      success: {text: "{who} unbends the mossy woman a joint at a time, wrens and all. She stumps ahead down a lost road, rehearsing what she will say to him.", hours: 3}
      failure: {text: "{who} pulls at the mossy woman, and finds how far down she goes. She asks to be firmed in again, and watered.", hours: -2}
    - label: Wait in her place
      hours: -2
      text: "{who} keeps the mossy woman's place while she has a cry. Nobody comes. She says that settles it, and gives you the mushrooms off her back."
      food: 2
    - label: Say it's Wednesday
      text: “That's all right, then,” says the woman in the moss, and closes over.

- name: tree-that-will-not-fall
  where: [forest, jungle]
  text: A vast tree, sawn clean through last week, stands on a finger's width of air. It will not fall while anyone can hear. The sawyers, who need it to bridge the gorge, shush {who}.
  choices:
    - label: Pretend to leave
      by: everyone
      check: stealth 12
      success: {text: "You say loud goodbyes, and hide. The sawn tree lies down across the gorge. It makes no sound whatever, and you walk over.", hours: 3}
      failure: {text: "The sawn tree is halfway down when somebody's stomach rumbles. It stands up again. The sawyers make you go the long way.", hours: -2}
    - label: Sit with it
      hours: -2
      text: "{who} tells the sawn tree that everyone makes a noise. At last it goes, with a small, embarrassed cry. Its crown is full of nuts."
      food: 2
    - label: Leave in earnest
      text: A mile beyond the sawn tree, all the birds go up behind you at once, in perfect silence.

- name: sheep-go-round
  where: [hills, forest]
  text: The sheep in this clearing graze round a long, empty shape, and the lambs are playing on top of it, six feet up. {who} notices that they rise and fall.
  choices:
    - label: Work out its shape
      check: arcana 13
      success: {text: "{who} paces out the invisible sleeper, and finds where it dragged its tail here. The track runs flat as a street, your way.", hours: 3}
      failure: {text: "{who} declares the invisible thing to be a wall, and pats it. That was the eye. It leaves, with the lambs, and you run the other way.", hours: -2}
    - label: Climb up too
      text: The invisible thing is warm, and from its shoulder {who} can see for miles. It murmurs “Heavy lamb.” Afterwards everything sounds like its breathing.
      reveal: 4
      bonus: surprise disadvantage days=1
    - label: Go round as well
      text: You follow the sheep round the empty place. The shepherd says that it only ever takes the one a year.

- name: shrikes-lost-property
  where: [forest, hills, swamp]
  text: A shrike has stocked a blackthorn with things that travellers are going to lose. {who} recognises a button, a bootlace and the party's food bag, and checks. You still have all three.
  choices:
    - label: Take the bag down
      text: You take the shrike's copy of your food bag, and now have two. The bird looks {who} over, and starts clearing a much longer thorn.
      food: 2
      bonus: scene disadvantage days=2
      then: {scene: shrike-collects, days: 4}
    - label: See how it tore
      check: investigation 12
      success: {text: "{who} studies the food bag on the shrike's thorn, and restitches the same seam on yours. The thorn is empty. You start checking everything.", bonus: surprise advantage days=3}
      failure: {text: "{who} tugs hard at your food bag to learn how the shrike's copy could have torn. It is like that, and over a stream.", food: -1}
    - label: Leave it all
      text: A mile past the shrike's thorn, a button drops off {who}, and is not heard to land.

- name: shrike-collects
  where: []
  who: same
  text: The shrike has come about the food bag. It is sitting on {who}'s shadow with a long thorn in its beak, and has already worked one corner loose.
  choices:
    - label: Pay it back
      food: -1
      text: The shrike takes its due in bacon, and pins {who}'s shadow back. For a receipt it leaves a blunder that you will now never make.
      inspiration: true
    - label: Offer it the way
      check: arcana 12
      success: {text: "{who} points out that travellers also lose their way, and time. The shrike flies off with a wrong turning, still wriggling, that was to have been yours.", hours: 2, bonus: nav advantage days=1}
      failure: {text: "{who} tells the shrike to take anything else. It takes most of the afternoon.", hours: -3}
    - label: Stand on it
      text: The shrike gets away with one ear of {who}'s shadow. It hardly shows in a hat.

- name: ornamental-hermit
  where: [forest, hills]
  text: A hermit, hired to decorate a lord's grotto, shows {who} his contract. Seven years' silence, paid at the end. He has a week to go. You have passed the house, and it has no roof.
  choices:
    - label: Play the steward
      check: deception 12
      food: -1
      success: {text: "{who} tells the hired hermit that his lordship was delighted, and pays him in cheese. His first words in seven years are excellent directions.", bonus: nav advantage days=4, inspiration: true}
      failure: {text: "The hired hermit lets {who} finish, takes the cheese, and writes in the dust: “I know. I like it here.”"}
    - label: Show him the house
      hours: -1
      text: The hired hermit looks at his lord's ruin, says one word, and takes seven years' wages out of the cellar. He cannot carry it all.
      food: 2
    - label: Admire him
      text: You stand at the proper distance. The hermit takes up his skull and gazes at it, glowing with professional pride.

- name: cuckoo-interrupted
  where: [forest, hills]
  text: Hereabouts the cuckoo calls once for each year you have left. {who} asks, for a joke. It has got as far as “Cuck” when a hawk takes it. A passing carpenter gets out his rule.
  choices:
    - label: Chase the hawk
      check: survival 13
      success: {text: "{who} follows the feathers, and gets the cuckoo back. It draws breath and goes on to sixty-one, with a look of real gratitude.", inspiration: true, bonus: march advantage days=2}
      failure: {text: "{who} finds the hawk, alone and fatter. It hiccups “oo”. So that is one year, anyway.", hours: -1}
    - label: Attend the wake
      hours: -2
      text: On the cuckoo's evidence the village holds {who}'s wake at once, while it can be enjoyed. The speeches are vague, and the ham is superb.
      food: 2
      then: {scene: coffin-delivered, days: 3}
    - label: Laugh it off
      text: "{who} sets no store by cuckoos, and says so several times, stepping carefully over a root."

- name: coffin-delivered
  where: []
  who: same
  text: The carpenter who heard the cuckoo has caught up, wheeling {who}'s coffin. It is the best thing he ever made, with dovetails. He is trying hard to be glad that {who} looks so well.
  choices:
    - label: Die, briefly
      check: performance 12
      success: {text: "{who} expires into the coffin, which fits like a boot. The carpenter, fulfilled, wheels the deceased and all the luggage for miles.", hours: 3}
      failure: {text: "{who} plays dead in the coffin so restlessly that the carpenter insists on alterations, there and then.", hours: -2}
    - label: Suggest shelves
      hours: -1
      text: With three shelves, {who}'s coffin is a handsome larder. The carpenter sees a trade with repeat customers, and gives you his provisions in thanks.
      food: 2
    - label: Refuse delivery
      text: The carpenter says that the coffin will keep. He follows for a while, at the steep bits.

- name: stag-with-washing
  where: [forest, hills]
  text: A stag goes by with a full washing line in his antlers, and the hinds have never been so interested. A man in a barrel asks {who} to get back at least the trousers.
  choices:
    - label: Stalk the trousers
      check: stealth 13
      success: {text: "{who} unpegs the trousers from the stag in mid-bellow. Their owner, dressed, proves to be the forester, and unlocks every gate for you.", hours: 3}
      failure: {text: "{who} gets one arm into a shirt that is still attached to the stag, and sees a good deal of the district.", hours: -2, hp: -1d4}
    - label: Offer him bunting
      hours: -1
      text: You knot up something gaudier from rags, and the stag trades up. The man needs his barrel no longer, nor the apples that he tipped out.
      food: 2
    - label: Let him have today
      text: The stag stands on the skyline with a nightshirt streaming behind him. Even the man in the barrel admits that it is fine.

- name: grave-orchard
  where: [forest, hills]
  text: These people plant an apple pip with each of their dead, and eat the fruit to hear their advice. One laden tree stands outside the wall, unpicked. It drops an apple at {who}'s feet.
  choices:
    - label: Bite
      check: insight 13
      success: {text: "The outcast's apple is sharp. {who} hears her out: she was right about everything, and said so. She is right about your route, too.", bonus: nav advantage days=4}
      failure: {text: "The outcast's apple is sweet, and so reasonable. {who} is stopped an hour later, walking towards the village well with an armful of hemlock.", hours: -2}
    - label: Stew the crop
      text: Stewed, the outcast's apples only mumble. There are sacks of them. The muttering from the packs makes it hard to listen for anything else.
      food: 2
      bonus: surprise disadvantage days=2
    - label: Leave it lying
      text: The apple from the outcast's tree rolls after {who} for some way, partly uphill.

- name: keeper-and-poacher
  where: [forest, hills]
  text: A gamekeeper and a poacher hang by the ankle in each other's snares, a yard apart. After two days they have become friends. They warn {who} that between them they set forty.
  choices:
    - label: Pick a way in
      check: investigation 12
      success: {text: "{who} finds thirty-eight snares and cuts down two men. Keeper and poacher, arm in arm, each betray the other's best places.", bonus: forage advantage days=4}
      failure: {text: "{who} joins the keeper and the poacher, upside down, and is brought up to date on their childhoods while the others look for a ladder.", hours: -2}
    - label: Empty the snares
      hours: -1
      text: You go round the outer snares with a pole, and take eleven rabbits. Keeper and poacher, revolving, swear to hunt you down together.
      food: 2
      then: {scene: keeper-and-poacher-hunt, days: 3}
    - label: Promise to tell
      text: You send word of the keeper and the poacher by the next person you meet. They had asked you not to hurry.

- name: keeper-and-poacher-hunt
  where: []
  who: same
  text: The keeper and the poacher you left hanging have gone into partnership, and want their rabbits. Both are an inch taller. They invite {who} to take one more step, any step at all.
  choices:
    - label: Take the step
      check: perception 13
      success: {text: "{who} strolls through the finest snares that keeper and poacher ever laid. Each blames the other. You leave them happy as before, and use their short cut.", hours: 2, inspiration: true}
      failure: {text: "{who} goes up like a flag. Keeper and poacher shake hands, take their rabbits' worth from the packs, and leave the knife just out of reach.", food: -1, hours: -1}
    - label: Pay for the lot
      food: -1
      text: Keeper and poacher eat your apology, and cannot resist showing you how every snare was hidden. You will look at things differently.
      bonus: surprise advantage days=3
    - label: Stand quite still
      text: You wait. In time the poacher steps back to see better, and the keeper goes to help him.

- name: adder-and-porridge
  where: [forest, hills]
  text: On a cottage step, a toddler is sharing porridge with an adder, and hitting it with the spoon when it takes too much. The mother, rigid, whispers to {who} that the bowl is nearly empty.
  choices:
    - label: Lift the adder
      check: nature 13
      success: {text: "{who} lifts the adder from the porridge like a dropped stocking. Toddler and snake both sulk. The mother empties her pantry into your packs.", food: 3}
      failure: {text: "The adder bites {who}, and the toddler hits them both with the spoon. The mother puts you all to bed until the swelling goes down.", hours: -3, hp: -1d6}
    - label: Keep it topped up
      food: -1
      text: You ladle porridge until toddler and adder fall asleep in a heap. Carried off, the snake licks {who}'s ear, which hears remarkably well afterwards.
      bonus: surprise advantage days=3
    - label: Nobody move
      text: The adder finishes the porridge, has its chin wiped, and leaves. “Morrow,” the toddler tells it.

- name: last-years-cheese
  where: [hills]
  text: Nobody caught the cheese at last year's rolling, and it has been going up and down these hills ever since. It is lean now, and scarred. It crests the ridge, and picks out {who}.
  choices:
    - label: Stand and catch it
      check: athletics 14
      success: {text: "{who} takes the runaway cheese full in the chest, and ploughs ten yards. It trembles, and lies still. It is very strong.", food: 3}
      failure: {text: "The runaway cheese goes over {who}, climbs the far slope, and comes back to do it again.", hp: -1d6, hours: -1}
    - label: Follow its rut
      check: survival 11
      success: {text: "In a year the runaway cheese has found the easiest line through every valley. {who} leads you along its rut, listening behind.", hours: 2}
      failure: {text: "The cheese's rut leads {who} to a hidden combe, and six small cheeses. You back out, and take the long way.", hours: -1}
    - label: Let it run free
      text: The cheese thunders past, and is seen once more against the sky. Far behind comes one ragged man, still running.
