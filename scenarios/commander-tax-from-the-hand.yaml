title: Casting a commander from the hand
question: Alice's commander has been cast twice, and was then returned to her hand. Does she pay the tax?
answer: No. The tax applies only to casting it from the command zone.
rules: ["903.8"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [{ card: "Isamaru, Hound of Konda", commander: true, commanderCasts: 2 }]
        battlefield: [Plains]
      - id: bob
  actions:
    - { type: cast, card: "Isamaru, Hound of Konda" }
expect:
  players:
    alice: { battlefield: [Plains, "Isamaru, Hound of Konda"] }
