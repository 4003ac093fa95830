- name: urgent-sloth
  where: [jungle]
  text: A sloth is crossing above the trail in a courier's collar stamped URGENT. There is moss on the letter. It hangs out over the river, where {who} might just reach it.
  choices:
    - label: Go out on a limb
      check: acrobatics 12
      success: {text: "{who} signs for the sloth's letter, upside down. It is eleven years old and says, “Marry me. Reply by bearer.”", inspiration: true, then: {scene: sloth-letter-delivered, days: 3}}
      failure: {text: "{who} is fished from the river a mile down. The sloth, when you get back, has begun to look round.", hours: -2}
    - label: Fetch its sender
      hours: -1
      text: The sloth's owner lives four hundred yards back. He feeds you plantains, and asks, very casually, whether a lady has been seen reading anything.
      food: 2
    - label: Let it get on
      text: The sloth puts one hand in front of the other. The post must get through.

- name: sloth-letter-delivered
  where: []
  who: same
  text: The sloth's letter names a woman with one grey eyebrow, and here she is, driving geese. She has been furious for eleven years with a man who never wrote. {who} has the letter.
  choices:
    - label: Plead his case
      check: persuasion 12
      success: {text: "{who} explains about the sloth. She sits down among her geese, laughs until she cries, gives you one, and sets off running.", food: 2, then: {scene: sloth-wedding, days: 4}}
      failure: {text: "“He chose a sloth,” says the goose woman, and has eleven years of things to say. {who} is there to hear them.", hours: -2}
    - label: Take down a reply
      hours: -1
      text: The goose woman dictates nine pages of abuse for the sloth's owner, with “Yes” at the bottom. She sends it by swift.
      then: {scene: sloth-wedding, days: 4}
      inspiration: true
    - label: Lose the letter
      text: The goose woman goes by without her proposal. She looks as though she has done rather well by herself.

- name: sloth-wedding
  where: []
  who: same
  text: The goose woman and the sloth's owner overtake you in their wedding clothes. They want {who} for a witness, here, and will not lose another minute. The ring has been entrusted to the sloth.
  choices:
    - label: Wait for the ring
      hours: -3
      text: The sloth comes up the aisle in three hours. Nobody hurries it, the groom weeps throughout, and there is a great deal of roast goose.
      food: 3
    - label: Do the short rite
      check: religion 11
      success: {text: "{who} knows a wedding meant for sinking ships, nine words long, no ring. The goose woman shouts her part. Everyone walks lighter for days.", bonus: march advantage days=3}
      failure: {text: "{who} gets well into the goose woman's wedding before recognising the funeral service. By the second attempt the sloth has arrived.", hours: -2}
    - label: Sign and go
      text: When you last look back, bride and groom are sitting hand in hand, watching the sloth come.

- name: army-ant-spring-clean
  where: [jungle]
  text: A family sits on its furniture in the river while army ants clean the house. The mother, telling {who} what a saving it is, counts heads and stops. Grandfather is still in his hammock.
  choices:
    - label: Cross the rafters
      check: acrobatics 13
      success: {text: "{who} carries Grandfather out above a floor of ants, still asleep. The family shows you the ants' old road, picked bare for miles.", hours: 3}
      failure: {text: "Grandfather, who greases his hammock ropes against ants, is woken by {who} falling past. Getting them all out of the clothing takes a while.", hours: -1, hp: -1d6}
    - label: Lay a false trail
      food: -1
      text: The ants follow your bacon out by the back door. Grandfather, untouched at ninety, teaches you every small noise that means something is coming.
      bonus: surprise advantage days=3
    - label: Shout
      text: Grandfather strolls out through the army ants on a pair of stilts, and asks who is making that noise.

- name: leafcutter-library
  where: [jungle]
  text: Leafcutter ants are carrying a wizard's notebook across the trail, one word each, in order. {who} reads “on no account”, and then there is a gap in the ants.
  choices:
    - label: Read it aloud
      check: arcana 13
      success: {text: "{who} reads the spell off the ants as they pass. For an afternoon the lianas draw aside like footmen.", hours: 3}
      failure: {text: "One ant had stopped for a chat, and it was carrying “not”. Whatever {who} cast, the party's boots now squeak and its eyes water.", bonus: surprise disadvantage days=2}
    - label: Trace the column
      hours: -1
      text: The ants lead back to a wizard's tent. The tins are untouched. The wizard is leaving by the other flap, in very small pieces, in order.
      food: 2
    - label: Step over them
      text: The last three ants go by with “behind”, “me” and a blot.

- name: elephants-sleeping-it-off
  where: [jungle]
  text: Nine elephants lie drunk across the only gap in the bamboo, among heaps of fermented mangoes. The one sober calf is trying to lift its mother's eyelid. It turns hopefully to {who}.
  choices:
    - label: Tiptoe through
      by: everyone
      check: stealth 12
      success: {text: "You step over nine snoring elephants, trunk by trunk, and have their great trampled highway to yourselves.", hours: 3}
      failure: {text: "Somebody treads on a mango, and then on an ear. The elephant has a headache, and has now been given a reason.", encounter: 1 elephant}
    - label: Mind the calf
      hours: -2
      text: "{who} plays fetch with the calf until the elephants can stand. Its mother, not meeting anyone's eye, shakes down a tree of good mangoes."
      food: 2
    - label: Squeeze round
      text: You edge past through the bamboo. Behind you one of the elephants has started singing.

- name: bowerbird-survey
  where: [jungle, forest]
  text: A bowerbird has laid out this whole valley in moss and shells. The party is there, as beetles. It looks {who} up and down, fetches a large fang, and puts it just behind them.
  choices:
    - label: Look behind you
      check: perception 13
      success: {text: "{who} finds two yellow eyes just where the bowerbird put the fang, and stares until they leave. Nobody walks carelessly after that.", bonus: surprise advantage days=4}
      failure: {text: "{who} sees only leaves. The bowerbird sighs, moves the fang up to the last beetle, and covers its head with a wing.", encounter: 1 panther}
    - label: Study the model
      hours: -1
      text: The bowerbird's model has every stream and ridge. When you have it by heart, the bird moves the fang away, bored, towards some other beetles.
      reveal: 3
    - label: Move the fang
      text: "{who} moves the bowerbird's fang to the far side of its little valley. A long way off, something roars in surprise."

- name: first-stalk
  where: [jungle, forest, hills]
  text: A bush has been following {who} for a mile, sniffing. An old hunter murmurs from nowhere that this is her granddaughter's third and last try at the stalking test. She must steal a spoon.
  choices:
    - label: Fail to notice
      check: deception 11
      success: {text: "{who} admires the view for some time, spoon sticking well out. The bush leaves at a run, a hunter. Her grandmother leaves a haunch.", food: 2, then: {scene: spoon-hunter, days: 5}}
      failure: {text: "The bush sneezes, and {who} says “Bless you.” It takes a long while to get a bush to stop crying.", hours: -1, then: {scene: spoon-hunter, days: 5}}
    - label: Give her a lesson
      check: stealth 12
      hours: -1
      success: {text: "{who} teaches the girl in the bush to move when the wind does. Nobody sees the spoon go. Her grandmother tells you every game trail.", bonus: nav advantage days=4, inspiration: true}
      failure: {text: "{who} demonstrates stalking to the girl in the bush, and puts up forty birds. She takes the spoon during the noise."}
    - label: Guard the cutlery
      text: The bush follows for another mile, then sits down, and is only a bush.

- name: spoon-hunter
  where: []
  who: same
  text: The girl from the bush has been practising. Every spoon the party owns is laid out ahead of you in order of size, along with {who}'s left sock, which was being worn.
  choices:
    - label: Try to spot her
      check: perception 14
      success: {text: "{who} says good day to a rock, and the rock swears. The spoon thief shows you everything she was hiding behind, and why it works.", bonus: surprise advantage days=4}
      failure: {text: "{who} says good day to eleven rocks. The spoon thief returns the other sock.", hours: -1}
    - label: Leave out supper
      food: -1
      text: The spoon thief's bowl empties while you watch it. Afterwards small arrows keep appearing ahead of you, wherever there is a short cut.
      hours: 2
    - label: Applaud
      text: You clap, and collect your spoons. Something that you had taken for luggage bows.
