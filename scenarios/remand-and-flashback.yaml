title: Remand on a spell with flashback
question: Alice casts Think Twice with flashback, and Bob counters it with Remand. Does it go to her hand?
answer: No, it is exiled. Flashback exiles the card wherever else it would go from the stack.
rules: ["702.34a"]
request:
  state:
    players:
      - id: alice
        battlefield: [3 Island]
        graveyard: [Think Twice]
      - id: bob
        hand: [Remand]
        battlefield: [2 Island]
  actions:
    - { type: cast, card: Think Twice, using: flashback }
    - { type: cast, card: Remand, targets: [Think Twice] }
expect:
  players:
    alice: { hand: 0, exile: [Think Twice] }
