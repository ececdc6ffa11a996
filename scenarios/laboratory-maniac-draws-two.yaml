title: Laboratory Maniac with one card left
question: Alice has Laboratory Maniac and one card in her library, and casts Divination. Does she win?
answer: Yes. Cards are drawn one at a time. She draws the last card, and the second draw is replaced by winning.
rules: ["121.2", "121.6a"]
request:
  state:
    players:
      - id: alice
        hand: [Divination]
        battlefield: [3 Island, Laboratory Maniac]
        library: [Island]
      - id: bob
  actions:
    - { type: cast, card: Divination }
expect:
  players:
    alice: { hand: [Island] }
  winners: [alice]
