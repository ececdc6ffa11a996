title: Paying life that you don't have
question: Alice is at 3 life with one Mountain. Can she pay 4 life for Dismember?
answer: No. A player can't pay more life than they have.
rules: ["119.4", "107.4f"]
request:
  state:
    players:
      - id: alice
        life: 3
        hand: [Dismember]
        battlefield: [Mountain]
      - id: bob
        battlefield: [Serra Angel]
  actions:
    - { type: cast, card: Dismember, targets: [Serra Angel] }
expect:
  refused: { code: illegal_action }
