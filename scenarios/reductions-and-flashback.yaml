title: Reducing a flashback cost
question: Does Goblin Electromancer reduce the flashback cost of Think Twice?
answer: Yes. Flashback is an alternative cost, and reductions apply to it, so two lands are enough.
rules: ["118.9d", "702.34a"]
request:
  state:
    players:
      - id: alice
        battlefield: [Goblin Electromancer, 2 Island]
        graveyard: [Think Twice]
      - id: bob
  actions:
    - { type: cast, card: Think Twice, using: flashback }
expect:
  players:
    alice: { hand: 1, exile: [Think Twice] }
