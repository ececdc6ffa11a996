title: Gaining an ability after losing them all
question: Serra Angel is enchanted with Darksteel Mutation, and loses all other abilities. Does Jump give it flying?
answer: >-
  Yes. Gaining and losing abilities happen in the same layer, in timestamp order, and Jump is later. Vigilance stays
  lost.
rules: ["613.7", "613.1f", "613.9"]
request:
  state:
    players:
      - id: alice
        hand: [Jump]
        battlefield: [Island, Serra Angel]
      - id: bob
        battlefield: [{ card: Darksteel Mutation, attachedTo: Serra Angel }]
  actions:
    - { type: cast, card: Jump, targets: [Serra Angel] }
expect:
  permanents:
    Serra Angel: { power: 0, toughness: 1, keywords: [flying, indestructible], subtypes: [Insect] }
