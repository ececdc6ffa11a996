title: Killing Thassa's Oracle in response
question: Alice's library is empty, and Bob kills Thassa's Oracle with its ability on the stack. Does she still win?
answer: Yes. Her devotion is now 0, which is still at least the number of cards in her library.
rules: ["113.7a", "608.2h"]
request:
  state:
    players:
      - id: alice
        hand: [Thassa's Oracle]
        battlefield: [2 Island]
        library: []
      - id: bob
        hand: [Lightning Bolt]
        battlefield: [Mountain]
  actions:
    - { type: cast, card: Thassa's Oracle }
    - { type: resolve, count: 1 }
    - { type: cast, card: Lightning Bolt, targets: [Thassa's Oracle] }
expect:
  players:
    alice: { graveyard: [Thassa's Oracle] }
  winners: [alice]
