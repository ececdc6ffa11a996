title: The legend rule and dies triggers
question: >-
  Alice casts a second Isamaru, Hound of Konda. Does the one that she gives up die? And what about Bob's Isamaru?
answer: >-
  It dies, so her Zulaport Cutthroat triggers. The rule counts each player's legends separately, and Bob's is safe.
rules: ["704.5j", "700.4"]
request:
  state:
    players:
      - id: alice
        hand: ["Isamaru, Hound of Konda"]
        battlefield: [Plains, "Isamaru, Hound of Konda", Zulaport Cutthroat]
      - id: bob
        battlefield: ["Isamaru, Hound of Konda"]
  actions:
    - { type: cast, card: "Isamaru, Hound of Konda" }
  options: { decisions: default }
expect:
  players:
    alice: { life: 21, graveyard: ["Isamaru, Hound of Konda"] }
    bob: { life: 19, battlefield: ["Isamaru, Hound of Konda"] }
