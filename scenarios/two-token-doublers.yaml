title: Doubling Season and Parallel Lives
question: Alice has two token doublers and casts Raise the Alarm. How many Soldiers does she get?
answer: Eight. Two become four, and four become eight.
rules: ["614.5", "616.1f"]
request:
  state:
    players:
      - id: alice
        hand: [Raise the Alarm]
        battlefield: [2 Plains, Doubling Season, Parallel Lives]
      - id: bob
  actions:
    - { type: cast, card: Raise the Alarm }
  options: { decisions: default }
expect:
  players:
    alice: { battlefield: 12 }
