title: Chalice of the Void and X spells
question: Bob's Chalice of the Void has two counters. Does it counter Walking Ballista cast with X = 1?
answer: Yes. On the stack each X counts as the chosen number, so the Ballista's mana value is 2.
rules: ["202.3e"]
request:
  state:
    players:
      - id: alice
        hand: [Walking Ballista]
        battlefield: [2 Forest]
      - id: bob
        battlefield: [{ card: Chalice of the Void, counters: { charge: 2 } }]
  actions:
    - { type: cast, card: Walking Ballista, x: 1 }
expect:
  players:
    alice: { graveyard: [Walking Ballista] }
