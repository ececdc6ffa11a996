title: Trinisphere and cost reductions
question: Alice has Goblin Electromancer, and Bob has Trinisphere. Can she cast Divination with two lands?
answer: No. The reduction makes it cost two, and Trinisphere applies last and raises it to three.
rules: ["601.2f"]
request:
  state:
    players:
      - id: alice
        hand: [Divination]
        battlefield: [Goblin Electromancer, 2 Island]
      - id: bob
        battlefield: [Trinisphere]
  actions:
    - { type: cast, card: Divination }
expect:
  refused: { code: illegal_action }
