- name: cheese-on-the-wire
  where: [mountains]
  text: A dairy sends its cheeses across the gorge on a wire, to save half a day. The dairymaid looks {who} up and down, and says, “About five cheeses.” The wire is rated for four.
  choices:
    - label: Go as cheese
      check: acrobatics 13
      by: everyone
      success: {text: "You cross the gorge by the cheese wire, one at a time. A man at the far end thumps {who}, sniffs, and stamps a date.", hours: 3}
      failure: {text: "{who} sticks halfway along the cheese wire. The next cheese has already been sent.", hours: -2, hp: -1d6}
    - label: Glean the gorge
      hours: -2
      text: Not every cheese gets across the wire. At the bottom of the gorge you find forty years of them, and a very fat fox.
      food: 2
    - label: Keep to the path
      text: All the way round the gorge, cheeses go by overhead with a noise like ripping silk.

- name: summit-stolen-nightly
  where: [mountains]
  text: Two villages each claim the higher peak, and keep stealing the top off the other's. {who} meets a grandmother coming down with a summit in her apron. There are torches behind her.
  choices:
    - label: Run with it
      check: athletics 13
      success: {text: "{who} carries the stolen summit up the other mountain, and is briefly the highest person in the district. You can see everything.", reveal: 4, inspiration: true}
      failure: {text: "{who} drops the summit, which rolls down to the river. Both villages watch you fetch it.", hours: -3}
    - label: Turn her in
      text: The villagers take back their summit, and reward you in sausage. The grandmother asks {who} to spell that name.
      food: 1
      then: {scene: grandmother-steals-back, days: 4}
    - label: See nothing
      text: The grandmother sits down on the summit and starts knitting. The search party asks if she has seen a mountain go by.

- name: grandmother-steals-back
  where: []
  who: same
  text: The grandmother whom you turned in has had her revenge. {who}'s pack has felt heavy for days, and at the bottom is the summit, with a note. Both villages have been told who has it.
  choices:
    - label: Stand on it
      check: arcana 12
      success: {text: "It is still the top of a mountain, wherever it is put. {who} steps up on the summit, gasps in the thin air, and sees for miles.", reveal: 4, bonus: nav +2 days=2}
      failure: {text: "{who} steps up on the stolen summit, slips, and falls eight inches for nearly a minute.", hp: -2d6, hours: -1}
    - label: Wait and auction
      hours: -2
      text: Both villages arrive, and bid for the summit in hams. While the winners are shaking {who}'s hand, a small figure leaves with a full apron.
      food: 2
    - label: Leave it here
      text: You leave the summit on the ground. When you look back, a small cloud has formed round it.

- name: coffin-ledge-tenant
  where: [mountains]
  text: Coffins hang on pegs all up this cliff. An old man has moved into his early, for the view. His lunch rope has snagged, and he calls to {who} that there is no hurry.
  choices:
    - label: Climb up with it
      check: athletics 12
      success: {text: "{who} delivers lunch to the hanging coffin, and is introduced to the neighbours. The old man has had years to work out the best way through.", hours: 2, reveal: 2}
      failure: {text: "{who} grabs the wrong coffin, and comes down with the old man's aunt. Putting her back in order takes some time.", hours: -2}
    - label: Fetch his daughter
      hours: -2
      text: She climbs to the hanging coffin to shout at him, and stays to watch the light change. She calls down that you may have the lunch.
      food: 2
    - label: Call good day
      text: The old man in the coffin says that it is, that they all have been lately, and pulls his lid up to his chin.

- name: bell-for-the-lost-flock
  where: [mountains]
  text: A flock goes by on the scree, all bells and no sheep. The bells swing at the right height. Behind them an old dog, quite solid and very thin, looks at {who} for orders.
  choices:
    - label: Whistle them home
      check: animal-handling 12
      success: {text: "At {who}'s whistle the dog pens the empty bells in a ruined fold, and they drop. It shows you the drovers' shortcut, off duty at last.", hours: 2}
      failure: {text: "{who} whistles the wrong thing. The old dog rounds you up with the bells, and keeps you on some very good grass.", hours: -2}
    - label: Feed the dog
      food: -1
      text: The old dog eats with one eye on its bells. That night it puts them round your camp, where they ring at anything that moves.
      bonus: surprise advantage days=2
    - label: Let them by
      text: The bells go over the ridge. The dog goes back for one very small one that has fallen behind.
