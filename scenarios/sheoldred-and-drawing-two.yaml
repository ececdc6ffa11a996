title: Sheoldred and drawing several cards
question: Bob has Sheoldred, the Apocalypse. How much life does Alice lose to Divination?
answer: She loses 4. Each card is a separate draw, so Sheoldred triggers twice.
rules: ["121.2"]
request:
  state:
    players:
      - id: alice
        hand: [Divination]
        battlefield: [3 Island]
      - id: bob
        battlefield: ["Sheoldred, the Apocalypse"]
  actions:
    - { type: cast, card: Divination }
expect:
  players:
    alice: { life: 16, hand: 2 }
