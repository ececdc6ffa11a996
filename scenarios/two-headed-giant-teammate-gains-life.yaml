title: A teammate gains life
question: Bob gains life, and the team's total goes up. Does his teammate Alice's Ajani's Pridemate trigger?
answer: No. Life is gained by one player, although the result is shared.
rules: ["810.9"]
request:
  state:
    format: twoHeadedGiant
    players:
      - id: alice
        battlefield: [Ajani's Pridemate]
      - id: bob
        hand: [Lightning Helix]
        battlefield: [Mountain, Plains]
      - id: carol
      - id: dave
  actions:
    - { type: cast, card: Lightning Helix, targets: [carol] }
expect:
  players:
    alice: { life: 33 }
  permanents:
    Ajani's Pridemate: { counters: {} }
