title: Sanguine Bond and Exquisite Blood
question: Alice has Sanguine Bond and Exquisite Blood, and shocks Bob. Is the loop a draw?
answer: No, she wins. Each enchantment triggers the other until Bob has no life left, and that ends the game.
rules: ["704.5a", "603.2"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain, Sanguine Bond, Exquisite Blood]
      - id: bob
  actions:
    - { type: cast, card: Shock, targets: [bob] }
expect:
  players:
    bob: { life: 0 }
    alice: { life: 38 }
  winners: [alice]
