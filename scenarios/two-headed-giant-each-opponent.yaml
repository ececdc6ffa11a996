title: '"Each opponent" in Two-Headed Giant'
question: Guttersnipe deals 2 damage to each opponent. How much life does the other team lose?
answer: It loses 4. Each of the two players is dealt the damage, and both amounts come off their shared total.
rules: ["810.9"]
request:
  state:
    format: twoHeadedGiant
    players:
      - id: alice
        hand: [Divination]
        battlefield: [3 Island, Guttersnipe]
      - id: bob
      - id: carol
      - id: dave
  actions:
    - { type: cast, card: Divination }
expect:
  players:
    carol: { life: 26 }
    dave: { life: 26 }
    alice: { life: 30 }
