title: Lightning Bolt in response to Giant Growth
question: Alice casts Giant Growth on her 2/2, and Bob responds with Lightning Bolt. Does it survive?
answer: No. The last spell cast resolves first. The creature dies, and Giant Growth then has no target.
rules: ["405.5", "608.2b"]
request:
  state:
    players:
      - id: alice
        hand: [Giant Growth]
        battlefield: [Forest, Grizzly Bears]
      - id: bob
        hand: [Lightning Bolt]
        battlefield: [Mountain]
  actions:
    - { type: cast, card: Giant Growth, targets: [Grizzly Bears] }
    - { type: cast, card: Lightning Bolt, targets: [Grizzly Bears] }
expect:
  players:
    alice: { graveyard: [Grizzly Bears, Giant Growth] }
