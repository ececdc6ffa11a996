title: Gray Merchant with three opponents
question: >-
  Alice's Gray Merchant of Asphodel is her only black permanent in a game of four. How much life does she gain?
answer: She gains 6. Its own cost gives her a devotion of 2, each opponent loses 2, and she gains the total.
rules: ["700.5"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Gray Merchant of Asphodel]
        battlefield: [5 Swamp]
      - id: bob
      - id: carol
      - id: dave
  actions:
    - { type: cast, card: Gray Merchant of Asphodel }
expect:
  players:
    alice: { life: 46 }
    dave: { life: 38 }
