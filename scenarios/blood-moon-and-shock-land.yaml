title: A shock land under Blood Moon
question: Alice plays Steam Vents with Blood Moon on the battlefield. Must she pay 2 life to have it untapped?
answer: >-
  No. How a permanent enters is judged by what it will be on the battlefield, and there it is a Mountain with none
  of its own abilities. It enters untapped, and she is offered no payment.
rules: ["614.12", "305.7"]
request:
  state:
    players:
      - id: alice
        hand: [Steam Vents]
      - id: bob
        battlefield: [Blood Moon]
  actions:
    - { type: playLand, card: Steam Vents }
expect:
  players:
    alice: { life: 20 }
  permanents:
    Steam Vents: { tapped: false, subtypes: [Mountain] }
