title: Both players' triggers at once
question: Both players are at 1 life, and each has a Zulaport Cutthroat. Alice casts Pyroclasm on her turn. Who wins?
answer: Bob. The active player's triggers go on the stack first, so the other player's resolve first.
rules: ["603.3b", "405.5"]
request:
  state:
    players:
      - id: alice
        life: 1
        hand: [Pyroclasm]
        battlefield: [2 Mountain, Zulaport Cutthroat]
      - id: bob
        life: 1
        battlefield: [Zulaport Cutthroat]
  actions:
    - { type: cast, card: Pyroclasm }
expect:
  winners: [bob]
