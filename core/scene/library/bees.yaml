- name: bees-moving-house
  where: [road, plains, forest, hills]
  text: A swarm has settled on {who}'s pack, and hums like a kettle. An old woman comes panting up with an empty skep, a long way behind.
  choices:
    - label: Walk them home
      hours: -2
      text: Two hours at a bride's pace, with nobody coughing. She pays in oatcake, and tells the bees all your names.
      food: 1
      then: {scene: bees-remember, days: 4}
    - label: Find the queen
      check: nature 13
      success: {text: "{who} lifts her off on one finger, and ten thousand bees follow like poured treacle. There is comb for everyone.", food: 2}
      failure: {text: That was not the queen. The party covers the next mile in record time and the wrong direction., hours: -1, hp: -1d4, everyone: true}
    - label: Drop the pack
      text: By the time they tire of it, the old woman has caught up, and has plenty to say.

- name: bees-remember
  where: []
  who: same
  text: One bee has followed {who} since dawn. It flies off to the left, comes back, bumps a nose, and flies off to the left again.
  choices:
    - label: Follow the bee
      hours: -1
      text: It leads to a cleft, sticky with last year's honey, and sits on {who}'s knuckle while you help yourselves.
      food: 3
    - label: Read its dance
      check: insight 12
      success: {text: "So far that way, so far this. It is the best set of directions that {who} has had all year.", bonus: nav advantage days=3}
      failure: {text: "{who} is fairly sure that it was about clover."}
    - label: Wave it off
