title: Reducing a colored cost
question: Does Goblin Electromancer make Lightning Bolt free?
answer: No. A reduction of {1} affects only generic mana, and the Bolt's cost has none.
rules: ["118.7a"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Bolt]
        battlefield: [Goblin Electromancer]
      - id: bob
  actions:
    - { type: cast, card: Lightning Bolt, targets: [bob] }
expect:
  refused: { code: illegal_action }
