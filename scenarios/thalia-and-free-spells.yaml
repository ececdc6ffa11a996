title: Thalia and casting without paying
question: Alice has Omniscience, and Bob has Thalia, Guardian of Thraben. Is her Divination free?
answer: No, it costs {1}. Cost increases apply on top of an alternative cost.
rules: ["118.9d", "601.2f"]
request:
  state:
    players:
      - id: alice
        hand: [Divination]
        battlefield: [Omniscience, Island]
      - id: bob
        battlefield: ["Thalia, Guardian of Thraben"]
  actions:
    - { type: cast, card: Divination }
expect:
  players:
    alice: { hand: 2 }
  permanents:
    Island: { tapped: true }
