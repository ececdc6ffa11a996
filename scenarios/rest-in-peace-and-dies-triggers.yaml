title: Dies triggers under Rest in Peace
question: Rest in Peace is on the battlefield, and Doomed Traveler is destroyed. Does Bob get a Spirit?
answer: No. The Traveler is exiled instead of going to the graveyard, so it never dies.
rules: ["614.6", "700.4"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain, Rest in Peace]
      - id: bob
        battlefield: [Doomed Traveler]
  actions:
    - { type: cast, card: Shock, targets: [Doomed Traveler] }
expect:
  players:
    bob: { battlefield: [], exile: [Doomed Traveler] }
    alice: { exile: [Shock] }
