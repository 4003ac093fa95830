- name: the-spare-watch
  text: Everyone agrees that {who} takes the last watch, standing very straight, just beyond the light. This is news to {who}, who has been sleeping through it for three nights.
  choices:
    - label: Leave it supper
      text: The supper left for the spare sentry goes cold, untouched. In the morning your buckles have all been polished, to regulation.
      food: -1
      bonus: surprise advantage days=3
      then: {scene: spare-watch-relief, days: 3}
    - label: Ask the password
      check: intimidation 12
      success: {text: "\"Who goes there?\" barks {who}. The spare sentry stamps, gives a password three centuries stale, and reports on the ground ahead.", reveal: 3, then: {scene: spare-watch-relief, days: 3}}
      failure: {text: "{who} challenges the spare sentry. \"{who},\" it answers, in the right voice. Nobody sleeps, and you start late.", hours: -1, then: {scene: spare-watch-relief, days: 3}}
    - label: Double the watch
      text: Two of you sit up through the last watch. Nobody comes, but some way off there is a hurt sort of cough.

- name: spare-watch-relief
  where: []
  who: same
  text: Your spare sentry has shaken {who} awake. There is nothing in the helmet but a chinstrap. "Beg pardon," it says. "They told me someone would be along to relieve me."
  choices:
    - label: Take its watch
      text: "{who} takes the sentry's spear and stands until morning, swaying. The armour lies down, a piece at a time, and snores."
      hours: -2
      inspiration: true
      then: {scene: spare-watch-company, days: 4}
    - label: Forge new orders
      check: deception 13
      success: {text: "{who} posts the dead sentry to your party, on the back of a laundry list. It salutes, and carries the orders where its heart was.", bonus: surprise advantage days=3, then: {scene: spare-watch-company, days: 4}}
      failure: {text: "The dead sentry reads {who}'s orders twice. \"The last lot were forged too,\" it says, and leaves. You keep your own watches, badly.", bonus: surprise disadvantage days=2}
    - label: Say "Not yet"
      text: "\"Very good,\" says the dead sentry. You pass it next morning, facing the way you came, watching for the next people."

- name: spare-watch-company
  where: []
  who: same
  text: Your dead sentry has talked. Sixty more stand round the camp in rusted ranks, all left somewhere and forgotten. Their sergeant asks {who}, with respect, who won.
  choices:
    - label: Tell them truly
      check: history 12
      success: {text: "{who} tells the dead sentries that both sides share a cheese fair now. They laugh until they fall apart, bequeathing you their patrol routes.", reveal: 4, inspiration: true}
      failure: {text: "{who} has the wrong war. Sixty dead sentries, appalled to learn that there was another, want to hear all about it.", hours: -2}
    - label: Say "You did"
      text: Sixty dead sentries cheer, and carry you shoulder high for miles, thinning as they go. The victory feast comes out of your packs.
      hours: 3
      food: -2
    - label: Say you don't know
      text: The dead sergeant nods, and marches the company off to ask someone else. One, at the back, waves.

- name: the-boiled-egg
  text: The last of the hard-boiled eggs has been in {who}'s pack for some time. It was given a full ten minutes. It is tapping.
  choices:
    - label: Boil it again
      text: You stop and boil the tapping egg. After an hour it sighs, like someone getting into a bath, and cracks. {who} is the first thing it sees.
      hours: -1
      inspiration: true
      then: {scene: egg-in-the-kettle, days: 2}
    - label: Tap back
      check: animal-handling 12
      success: {text: "{who} and the boiled egg work out a code. It taps twice whenever anything large is near, and once for more blanket.", bonus: surprise advantage days=2, then: {scene: egg-in-the-kettle, days: 2}}
      failure: {text: "Whatever {who} tapped, the boiled egg takes it badly. It hatches red hot, and burns its way down through the biscuit.", food: -1, then: {scene: egg-in-the-kettle, days: 2}}
    - label: Leave it behind
      text: You leave the tapping egg in the ashes of the fire. Looking back, you see that the fire has started again.

- name: egg-in-the-kettle
  where: []
  who: same
  text: What hatched from the boiled egg is orange, has six legs, and lives in the kettle, which is now always on. It has eaten the tent pegs, and is gazing at {who}'s buckles.
  choices:
    - label: Share your meals
      text: The thing in the kettle likes its bacon burnt. With hot tea ready at every halt, you are hardly stopping at all.
      food: -2
      hours: 3
      then: {scene: egg-mother-calls, days: 4}
    - label: Teach it to hunt
      check: survival 13
      success: {text: "{who} points the kettle down a burrow and lifts the lid. Supper comes out of the other end, already cooked.", food: 2, then: {scene: egg-mother-calls, days: 4}}
      failure: {text: "Told to fetch, the thing in the kettle brings {who} the rope, the spare socks and the map case, all alight.", bonus: nav disadvantage days=1, then: {scene: egg-mother-calls, days: 4}}
    - label: Tip it out
      text: The orange hatchling melts its way into the ground, looking up at {who} the whole time. The tea is never as good again.

- name: egg-mother-calls
  where: []
  who: same
  text: The hatchling in your kettle has a mother. She has put her head up through the campfire, and it is the size of a cart. The hatchling hides behind {who}.
  choices:
    - label: Introduce them
      check: persuasion 12
      success: {text: "{who} explains about mothers. The hatchling goes, taking the kettle. For days afterwards the ground is warm underfoot wherever the way is right.", bonus: nav advantage days=4, inspiration: true}
      failure: {text: "The hatchling will not go without {who}, so its mother takes both, by the scruff. {who} is returned much later, thoroughly licked.", hours: -2, hp: -1d6}
    - label: Have her to supper
      text: By the third course the hatchling is asleep on its mother's nose. She sinks gently, leaving you a warm tunnel that goes your way.
      food: -2
      hours: 3
    - label: Stand aside
      text: The hatchling's mother takes it down through the fire, kettle and all. Some nights, far underfoot, you hear it come to the boil.

- name: the-cobblers-padding
  text: "{who}'s left boot has worn through. The cobbler padded it with a piece of old chart, showing this very place and the words ON NO ACCOUNT. The remainder is in the right boot."
  choices:
    - label: Unpick the other
      text: "The chart in {who}'s other boot is superb, and ends GO ROUND, IT IS NO QUICKER. {who} flaps onward, in soles tied on with string."
      reveal: 4
      hours: 1
      bonus: march disadvantage days=3
    - label: Read the sock
      check: investigation 13
      success: {text: "The cobbler's chart has come off on {who}'s sock, backwards. You steer by it for days, with a mirror and held breath.", bonus: nav advantage days=3}
      failure: {text: "You steer by the chart printed on {who}'s sock, and make a long, careful detour round a darn.", hours: -2}
    - label: Patch it over
      text: "{who} patches the boot with the cobbler's warning still inside. All day you avoid doing anything in particular."

- name: card-forty-years-early
  text: In {who}'s bedroll is a birthday card, dated forty years from now. You have all signed it, shakily. A postscript is pinned shut, and marked "About tomorrow. We argued over telling you."
  choices:
    - label: Unpin it
      text: "The birthday card's postscript says \"Go left,\" and saves you hours. By evening one of the signatures has faded, and nobody's hands are quite steady."
      hours: 3
      bonus: scene disadvantage days=3
    - label: Hold the party now
      text: You burn the postscript unread, and keep {who}'s birthday forty years early, with a candle in a dumpling. The signatures look a little firmer.
      food: -1
      inspiration: true
      bonus: march advantage days=1
    - label: Keep it for later
      text: "{who} puts the birthday card away, still pinned. Somebody will have to remember to post it."

- name: tune-in-the-pan
  text: The tune that has been stuck in everyone's head got out when {who} sneezed. It is now in the frying pan, going round and round, and it still lacks an ending.
  choices:
    - label: March to it
      text: With the frying pan singing out in front, you have never kept such good step. You would not hear a dragon land.
      hours: 2
      bonus: surprise disadvantage days=2
    - label: Give it an ending
      check: performance 13
      success: {text: "{who} finds the four notes that the tune wanted. The frying pan rings once, and is at peace. Even bootlace fries up delicious now.", food: 1, inspiration: true}
      failure: {text: "{who} gives the tune in the frying pan a second verse, by mistake. It has spread to the spoons.", bonus: surprise disadvantage days=1}
    - label: Fry something
      text: The tune goes out of the pan and into the bacon. By noon everyone has it again.

- name: tax-on-the-moon
  text: After many nights of dice for imaginary stakes, {who} has won nine castles, a navy and the moon. A very small devil in sleeve garters has come about the tax.
  choices:
    - label: Pay in sausage
      text: "The little devil weighs your sausage, and stamps a receipt. So far as his office is concerned, {who} now owns the moon."
      food: -1
      inspiration: true
      then: {scene: moon-complaints, days: 4}
    - label: Claim for upkeep
      check: deception 13
      success: {text: "{who} points out that the moon loses its whole value monthly. The little devil, ashen, pays a rebate in devilled kidneys.", food: 2, then: {scene: moon-complaints, days: 4}}
      failure: {text: "The little devil asks to see {who}'s navy. The audit runs to three volumes, and takes in everyone's socks.", hours: -2}
    - label: Lose it all back
      text: "{who} stakes the moon on one throw, and loses it to the tax devil. He goes off trembling, to report himself."

- name: moon-complaints
  where: []
  who: same
  text: Word has got out that {who} owns the moon. A deputation has arrived, of two hundred moths and an embarrassed man with hair on his palms. They would like it turned down.
  choices:
    - label: Hear every moth
      text: Nobody has ever asked the moths about the moon before. They go away much eased, having mentioned every lamp and fire for miles.
      hours: -2
      reveal: 4
      bonus: surprise advantage days=1
    - label: Sell it to them
      check: persuasion 13
      success: {text: "{who} sells the moon for a side of mutton. The hairy man reads the deed, and says that he is going to have it moved.", food: 2}
      failure: {text: "The buyers have the moon surveyed, and it is full of holes. The moths take their costs out of {who}'s blankets.", bonus: march disadvantage days=2}
    - label: Promise to try
      text: "{who} promises to have the moon right down within the month. The moths go away impressed, and will be more so."

- name: the-bakers-dream
  text: You have all been getting some baker's dreams, the same quiet one each night, about loaves. {who} woke with floury elbows. Somewhere, presumably, a baker is getting yours.
  choices:
    - label: Bring back a loaf
      check: sleight-of-hand 12
      success: {text: "{who} wakes hugging six hot loaves out of the baker's dream. There was a seventh, but it turned into an aunt.", food: 2, then: {scene: baker-writes-back, days: 3}}
      failure: {text: "{who} drops a tray in the baker's dream, and you all have to stay asleep until it is cleaned up.", hours: -2, then: {scene: baker-writes-back, days: 3}}
    - label: Work her shift
      text: You sleep late, scrub the dreaming baker's tins, and write SORRY ABOUT OURS in the flour. You rise feeling as if you could walk for ever.
      hours: -1
      bonus: march advantage days=3
      then: {scene: baker-writes-back, days: 3}
    - label: Sleep head to foot
      text: Turning the bedrolls round gets rid of the baker's dream. Your own come back, smelling faintly of caraway.

- name: baker-writes-back
  where: []
  who: same
  text: "The baker who gets your dreams has iced a message on {who}'s blanket: I HAVE NEVER LEFT THIS STREET. PLEASE DO NOT STOP. WHAT HAPPENS AFTER THE BIT WITH THE TEETH?"
  choices:
    - label: Dream her an epic
      check: performance 12
      success: {text: "{who} dreams the baker a sea, with whales. Next morning brings a heap of whale-shaped buns, and a note that the shop is for sale.", food: 2, inspiration: true}
      failure: {text: "{who} means to send the baker dragons, and sends the one about having no trousers. She replies with a small, sympathetic bun."}
    - label: Lend her the day
      text: The baker spends a day behind {who}'s eyes, and stops to stare at absolutely everything. She notices a great deal that you had given up seeing.
      hours: -1
      reveal: 3
      bonus: forage advantage days=2
    - label: Let it fade
      text: The baker's dream comes once more. The shop is empty, and the door is standing open on the street.

- name: the-loose-quarrel
  text: The argument about who lost the ladle has come loose. It follows thirty paces behind, in your own voices, whether you join in or not. {who}'s side is losing.
  choices:
    - label: Settle it
      check: investigation 13
      success: {text: "{who} proves that there never was a ladle. The quarrel says \"Well,\" and stops. In the hush you agree about everything for days.", bonus: scene advantage days=4}
      failure: {text: "{who} goes back to settle the ladle quarrel, and returns much later with a second one, about tone of voice.", hours: -2}
    - label: Send it ahead
      text: You hide until the ladle quarrel has gone by. Anything lying in wait now springs out at that, and everything edible leaves the district.
      food: -1
      bonus: surprise advantage days=3
    - label: Rise above it
      text: The ladle quarrel drops behind at last. The last you hear, it has met somebody else's, and they are getting on.

- name: the-same-snail
  text: "{who} once dripped candle wax on a snail, and left it at that camp. It has been waiting at every camp since. It always gets there first."
  choices:
    - label: Tail the snail
      check: stealth 13
      success: {text: "{who} sees the waxed snail check that nobody is looking, and go behind a pebble. You all go behind the pebble, and come out miles on.", hours: 4}
      failure: {text: "The waxed snail knows that {who} is watching, and gives a flawless performance. You follow it for eleven feet.", hours: -2}
    - label: Ask it to dinner
      text: The waxed snail eats all your dried apple. By morning a silver line runs over {who}'s blanket, with tomorrow's turnings marked, and your usual mistakes.
      food: -1
      bonus: nav advantage days=3
    - label: Nod to it
      text: The waxed snail is at the next camp too. It has picked a better spot than you would have.

- name: the-rope-goes-on
  text: Your rope is fifty feet long. {who} has now drawn ninety out of the pack, and the last ten were wet. Something at the other end gives two polite tugs.
  choices:
    - label: Haul away
      check: athletics 13
      success: {text: "{who} hauls a dripping well-digger out of the pack. She has been down there since spring. She hands over her lunch, and asks which country this is.", food: 1, inspiration: true}
      failure: {text: "The rope pulls back. You hold {who} by the ankles, waist deep in the pack, until whatever it is has finished feeling {who}'s face.", hours: -2}
    - label: Lower some supper
      text: Supper goes down the rope into {who}'s pack. Up comes a slate, with the country round you neatly drawn, as seen from underneath.
      food: -1
      reveal: 4
    - label: Cut it at fifty
      text: You cut the rope at fifty feet. The other end slides back into {who}'s pack, slowly, in case you change your minds.

- name: the-limping-shadow
  text: "{who}'s shadow has begun to limp. By lantern light the reason is plain: it is carrying all the other shadows' packs, and it looks as if it has been for years."
  choices:
    - label: Treat its foot
      check: medicine 12
      success: {text: "{who} draws the shadow of a thorn, using the shadow of some tweezers. The patient bounds ahead all day, and you hurry to stay attached.", hours: 3}
      failure: {text: "{who} bandages the shadow's wrong foot. It now limps on both, and has to be waited for at corners.", hours: -1}
    - label: Give it a day off
      text: You douse the lights and wait under blankets, so that {who}'s shadow can lie down. Since then it has been pointing things out behind you.
      hours: -2
      bonus: surprise advantage days=4
    - label: Glare at your own
      text: The other shadows take back their packs from {who}'s, with bad grace. They sulk under your feet all day.

- name: the-stowaway-rabbit
  text: "At the bottom of {who}'s pack is a one-eared rag rabbit, with a label in a child's capitals: THIS IS COLIN. I AM NOT ALLOWED OUT OF BED. PLEASE SHOW HIM THINGS."
  choices:
    - label: Show Colin things
      text: You go well out of your way to hold Colin the rag rabbit up to a view. It is the first that you have properly looked at.
      hours: -2
      reveal: 3
      inspiration: true
      then: {scene: colin-goes-home, days: 5}
    - label: Make him lookout
      check: perception 12
      success: {text: "Colin the rag rabbit rides on {who}'s pack, in a thimble helmet. Checking that he is still there, you are always looking behind you.", bonus: surprise advantage days=3, then: {scene: colin-goes-home, days: 5}}
      failure: {text: "Nobody sees Colin the rag rabbit fall off {who}'s pack. Nobody suggests not going back for him.", hours: -2, then: {scene: colin-goes-home, days: 5}}
    - label: Keep him dry
      text: Colin the rag rabbit travels safely inside {who}'s spare shirt. He is seeing a good deal of the shirt.

- name: colin-goes-home
  where: []
  who: same
  text: A footsore woman has tracked you all this way, asking after a rag rabbit called Colin. Her daughter is sitting up now, and expects a full report. She looks to {who}.
  choices:
    - label: Write his memoirs
      text: Colin's memoirs run to nineteen pages, with you as his servants. The girl's mother reads the first, blows her nose, and empties her basket into your packs.
      hours: -2
      food: 3
    - label: Explain the ear
      check: performance 12
      success: {text: "{who} tells how Colin the rabbit gave his ear to save you all. The mother, who shut it in a mangle, learns every word.", inspiration: true, bonus: scene +2 days=2}
      failure: {text: "{who}'s account of Colin the rabbit's travels is so vivid that the mother boils him, on the spot, in your only pot.", hours: -1}
    - label: Hand him over
      text: Colin the rag rabbit goes home under a shawl, facing backwards. {who}'s pack is four ounces lighter.
