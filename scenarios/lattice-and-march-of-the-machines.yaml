title: Mycosynth Lattice and March of the Machines
question: March of the Machines is on the battlefield, and Alice casts Mycosynth Lattice. What happens to the lands?
answer: >-
  They all die. March depends on the Lattice, so it applies second although it is older. Lands become artifacts,
  then creatures with the size of their mana value, which is 0/0.
rules: ["613.8a", "704.5f"]
request:
  state:
    players:
      - id: alice
        hand: [Mycosynth Lattice]
        battlefield: [March of the Machines, 6 Island]
      - id: bob
        battlefield: [2 Forest]
  actions:
    - { type: cast, card: Mycosynth Lattice }
expect:
  players:
    alice: { graveyard: [6 Island] }
    bob: { graveyard: [2 Forest] }
  permanents:
    March of the Machines: { power: 4, toughness: 4 }
